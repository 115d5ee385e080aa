#pragma once

#include <array>

#include "games/rami/text/messages.h"
#include "people/player.h"
#include "rami/rules/view.h"
#include "text/words.h"

// When a computer player speaks, what it says, and how it feels in between. All of it follows from what
// everyone at the table has seen.
namespace cartes::text {

// What has just happened, from the speaker's side.
enum class Moment : std::uint8_t {
  Deal,
  Opens,  // Told at the end of that turn, when the opening is complete and cannot be undone.
  RivalOpens,
  TakesDiscard,  // A card that a rival threw, so never the one turned up by the deal.
  DiscardTaken,
  MeldExtended,   // By a person.
  RecoversJoker,  // From any meld, even the speaker's.
  JokerLost,      // From the speaker's meld, whoever had put it there.
  RivalTakesJoker,
  NearlyOut,
  RivalNearlyOut,  // The speaker is not.
  GoesOut,
  GoesOutDry,
  WinsOnPoints,  // At the turn limit, and maybe in a tie.
  Loses,
  LosesNarrowly,  // The speaker was nearly out when a rival went out.
  LosesUnopened,
  LosesDry,
};
inline constexpr int kMomentCount = static_cast<int>(Moment::LosesDry) + 1;

struct Remark {
  int seat = 0;
  Moment moment = Moment::Deal;

  bool operator==(const Remark&) const = default;
};

// `view` is the round once the events have happened. With no event, it has just been dealt.
std::optional<Remark> remark_on(const rami::View& view, const std::vector<Player>& players,
                                const std::vector<rami::Event>& events);

// How the round looks from a seat.
enum class Outlook : std::uint8_t { Waiting, Playing, NearlyOut, Threatened, Won, Lost };

Outlook outlook_of(const rami::View& view, int seat);

// Picks the lines of one round, without repeating any.
class Quips {
 public:
  // Empty once that moment's lines are used up. `luck` picks the first.
  Text next(Moment moment, bool is_marlene, std::uint64_t luck);

 private:
  std::array<int, kMomentCount> said_{};
  std::optional<std::uint64_t> luck_;
};

}  // namespace cartes::text
