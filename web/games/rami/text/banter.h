#pragma once

#include <array>

#include "games/rami/text/messages.h"
#include "people/player.h"
#include "rami/rules/view.h"
#include "text/words.h"

// When a computer player speaks, and what it says.
namespace cartes::text {

enum class Moment : std::uint8_t {
  Deal,
  Opens,
  TakesDiscard,
  RecoversJoker,
  NearlyOut,
  RivalTakesJoker,
  RivalNearlyOut,
  Wins,
  Loses,
  LosesDry,
};
inline constexpr int kMomentCount = static_cast<int>(Moment::LosesDry) + 1;

struct Remark {
  int seat = 0;
  Moment moment = Moment::Deal;
};

// `view` is the round once the events have happened. With no event, it has just been dealt.
std::optional<Remark> remark_on(const rami::View& view, const std::vector<Player>& players,
                                const std::vector<rami::Event>& events);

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
