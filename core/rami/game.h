#pragma once

#include <optional>
#include <vector>

#include "cards/outcome.h"
#include "cards/random.h"
#include "rami/action.h"
#include "rami/event.h"
#include "rami/hand.h"
#include "rami/position.h"
#include "rami/refusal.h"

namespace cartes::rami {

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 4;
inline constexpr int kHandSize = 13;
inline constexpr int kTurnLimit = 120;
inline constexpr int kTurnMs = 45'000;
// More than a round can fill: three events a turn, and one for each card laid.
inline constexpr int kHistoryLimit = 640;

enum class Phase : std::uint8_t { Draw, Play, Over };

struct Seat {
  Cards hand;  // in the player's own order
  bool opened = false;

  bool operator==(const Seat&) const = default;
};

// A finished turn, kept for the review. Secret until the round is over.
struct PastTurn {
  int seat = 0;
  int turn = 0;
  Position start;  // just after the draw
  int kept = 0;    // points left in the hand

  bool operator==(const PastTurn&) const = default;
};

// One round. Every field is saved.
struct Game {
  std::vector<Seat> seats;
  std::vector<Cards> table;
  Cards discard;  // top last
  Cards stock;    // top last
  int player = 0;
  int turn = 0;  // turns finished
  Phase phase = Phase::Draw;
  int owed = 0;
  std::optional<Card> drawn;   // drawn or taken this turn
  std::vector<Position> undo;  // before each meld, extension and swap of this turn
  std::vector<Event> history;  // what everyone saw, oldest first; undone moves leave it
  std::vector<PastTurn> past;
  int clock_ms = kTurnMs;  // left to this turn
  Random random;

  bool operator==(const Game&) const = default;
};

using Result = Outcome<Refusal, Event>;

// `players` from kMinPlayers to kMaxPlayers, and `first_seat` one of them.
Game deal(int players, int first_seat, std::uint64_t seed);
Result apply(Game& game, const Action& action);

// Runs the turn's clock. True once it has run out: the caller then applies a Timeout.
bool run_clock(Game& game, int elapsed_ms);
// Keeps a player's own order, at any time. False, with nothing changed, unless `hand` is the same cards.
bool reorder_hand(Game& game, int seat, const Cards& hand);

// The player's.
Position position_of(const Game& game);
// Empty until the round is over.
std::vector<int> winners(const Game& game);
// Every invariant. Safe on any field values, and a game that passes is safe to use anywhere.
bool is_consistent(const Game& game);

}  // namespace cartes::rami
