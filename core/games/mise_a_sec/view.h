#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cards/card.h"
#include "mise_a_sec/options.h"
#include "mise_a_sec/question.h"

// What everyone at the table can see. Nothing here can name a card that is in the deck, or face down.
namespace cartes::sec {

inline constexpr int kNobody = -1;
// A player who leaves keeps their seat, so a game can have more seats than players.
inline constexpr int kMaxSeats = 2 * kMaxPlayers;
// No game comes near it. It keeps an edited save from overflowing.
inline constexpr int kMaxFlair = 9999;

enum class Phase : std::uint8_t { Guess, Double, Give, Over, Pyramid, Claim, Show, Road };

struct Seat {
  Cards cards;                   // In the order drawn. Empty once the pyramid has turned them face down.
  int score = 0;                 // Sips or points of this game.
  std::optional<int> allowance;  // Sips left before this player must stop; none for no limit.
  std::optional<int> dare;       // Which dare they get when a sober game ends: see Dares.
  bool has_redrawn = false;      // The dare can be redrawn only once.
  int first_round = 0;           // Above 0 for a latecomer.
  bool has_left = false;
  int flair = 0;  // From right calls.

  bool operator==(const Seat&) const = default;
};

struct Reveal {
  Choice choice = Choice::Red;
  Card card;
  Verdict verdict = Verdict::Right;

  bool operator==(const Reveal&) const = default;
};

struct Drink {
  int seat = kNobody;  // kNobody when carte blanche left no one who could be named.
  int amount = 0;
  int spared = 0;  // What the limit or a water break cut from the stake.
  bool starts_water_break = false;

  bool operator==(const Drink&) const = default;
};

// The latest answer and what came of it, so that a screen can show it again after a reload.
struct Answer {
  int round = 0;
  int player = 0;
  int dealer = 0;
  Cards references;
  Reveal guess;
  std::optional<Reveal> doubled;
  std::optional<Drink> drink;  // None until the turn is settled.

  bool operator==(const Answer&) const = default;
};

// One entry of the game's history, with the odds that the answer had.
struct PastAnswer {
  int player = 0;
  int round = 0;
  Verdict verdict = Verdict::Right;
  int winning = 0;  // How many of the `left` cards in the deck would have made it right.
  int left = 1;
  bool is_near = false;  // One rank up or down would have won.
  std::optional<Verdict> doubled;
  bool is_taken_back = false;
  // The references, the card drawn and the double's card. Both fields are emptied if one goes face down.
  Cards cards;
  std::optional<Choice> choice;

  bool operator==(const PastAnswer&) const = default;
};

// What a seat that plays along has said of someone else's card.
struct Call {
  int seat = 0;
  Choice choice = Choice::Red;
  int flair = 0;  // What it earned, once the card has turned.

  bool operator==(const Call&) const = default;
};

struct Claim {
  enum class Result : std::uint8_t { Open, Believed, Proved, Caught, Skipped };

  int card = 0;  // An index in Pyramid::cards.
  int claimant = 0;
  int target = 0;
  Result result = Result::Open;
  std::optional<Card> shown;
  int place = 0;  // Of the card shown, among the claimant's four.
  Drink drink;
  bool is_last = false;  // The claimant was caught on a water break, and claims no more.

  bool operator==(const Claim&) const = default;
};

struct Pyramid {
  Cards cards;  // Those turned so far, from the bottom row up.
  std::vector<Claim> claims;
  // The card that has taken the place of the one last shown, until the next claim or flip. A room seats a
  // latecomer the moment that a claim is settled, so a pause move must not hide it.
  std::optional<Card> replacement;

  bool operator==(const Pyramid&) const = default;
};

struct RoadGuess {
  int step = 0;
  Card covered;
  Reveal guess;
  Drink drink;

  bool operator==(const RoadGuess&) const = default;
};

struct Road {
  Cards cards;
  std::vector<RoadGuess> guesses;
  // How many cards of the deck would make each guess right. `out` cannot tell, if some cards are face down.
  int higher = 0;
  int lower = 0;

  bool operator==(const Road&) const = default;
};

// Whether the last turn can be taken back. It can be once, until the next turn is answered or skipped.
enum class Redo : std::uint8_t { Closed, Open, Used };

struct View {
  Options options;
  std::vector<Seat> seats;
  Phase phase = Phase::Guess;
  // An index in options.rounds. Once the game is over, round, dealer and player keep their last values.
  int round = 0;
  int dealer = 0;
  int player = 0;
  Cards out;         // The cards drawn from the current deck, less those that are face down.
  int unlisted = 0;  // How many `out` leaves out.
  std::optional<Answer> last;
  Redo redo = Redo::Closed;
  std::vector<PastAnswer> history;
  // Each is empty until that part of the finale begins.
  std::optional<Pyramid> pyramid;
  std::optional<Road> road;
  std::vector<Call> calls;  // On the card that turned last.
  // On the card to come. A game stores neither: `view_for` fills them in.
  std::vector<int> callers;
  std::optional<Choice> own_call;

  bool operator==(const View&) const = default;
};

struct Odds {
  Choice choice;
  int winning;  // How many of the cards_left() would make this choice right.
};

struct Ranked {
  int seat;
  int rank;  // From 1. Ties share a rank, and the next ranks are skipped.
};

Question question(const View& view);
// An answer is awaited, in a round or on the road.
inline bool awaits_answer(const View& view) {
  return view.phase == Phase::Guess || view.phase == Phase::Road;
}
inline bool has_finale_begun(const View& view) { return view.pyramid || view.road; }
// The cards that the question compares with, oldest first; empty unless an answer is awaited.
Cards references(const View& view);
int stake(const View& view);
// What a right answer hands out: the stake, or twice the stake after a won double.
int winnings(const View& view);
int cards_left(const View& view);
// The odds of each choice open now: the answers to the question, red and black in Double, else none.
std::vector<Odds> odds(const View& view);
bool on_water_break(const View& view, int seat);
// The seats that the player may choose to give sips to, under the carte blanche option.
std::vector<int> candidates(const View& view);
// The seats that may receive the sips of a right answer: the dealer, or carte blanche's candidates.
std::vector<int> receivers(const View& view);
// How many of `due` sips the seat would really drink, given its allowance.
int would_drink(const View& view, int seat, int due);

// The least and the most of `due` that a receiver would really drink; 0 if there is no receiver.
struct Range {
  int least = 0;
  int most = 0;
};
Range would_give(const View& view, int due);
// Whether the stake would be drunk in full by whoever loses, with no allowance cutting it.
bool is_stake_uncapped(const View& view);
// In the Double phase, whether winning the double could hand out more sips than stopping now.
bool double_can_add(const View& view);
// Returns the seats with the highest score first. Tied seats keep their order.
std::vector<Ranked> ranking(const View& view, int Seat::* by = &Seat::score);
// Whether the seat's player has not left, and is not waiting for the next round.
bool is_playing(const View& view, int seat);
// Counts the players who have not left.
int count_present(const View& view);
// The next seat that is playing; `seat` itself if there is no other.
int seat_after(const View& view, int seat);

}  // namespace cartes::sec
