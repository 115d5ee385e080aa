#pragma once

#ifdef CARTES_ONE_SEAT
#error "This code shows one seat, and must not reach the true game: use its link (referee/link.h)."
#endif

#include "rami/rules/round.h"

namespace cartes::rami {

struct Seat {
  Cards hand;  // in the player's own order
  bool opened = false;

  bool operator==(const Seat&) const = default;
};

// One round, hidden cards included. Every field is saved.
struct Game {
  std::vector<Seat> seats;
  std::vector<Cards> table;
  Cards discard;  // top last
  Cards stock;    // top last
  int player = 0;
  int turn = 0;  // turns finished
  Phase phase = Phase::Draw;
  int jokers_owed = 0;
  std::optional<Card> drawn;   // drawn or taken this turn
  std::vector<Position> undo;  // the position before each meld, extension and swap of this turn
  std::vector<Event> history;  // the public events, oldest first; an undo removes its move
  std::vector<PastTurn> past_turns;
  int clock_ms = kTurnMs;  // the time left in this turn
  Random random;
  Rules rules;
  int opening_melds = 0;  // see Position for this field and the next three
  std::optional<Card> taken;
  int highest_opening = 0;
  bool has_just_opened = false;
  ScoreSheet earlier_rounds;  // the match's rounds before this one

  bool operator==(const Game&) const = default;
};

// `players` from kMinPlayers to kMaxPlayers, and `first_seat` one of them.
Game deal(int players, int first_seat, std::uint64_t seed, const Rules& rules = {});
Result apply(Game& game, const Action& action);

// Runs the turn's clock. Returns true once it has run out: the caller then applies a Timeout.
bool run_clock(Game& game, int elapsed_ms);
// Stores a player's own card order, at any time. Returns false, and changes nothing, if the cards differ.
bool reorder_hand(Game& game, int seat, const Cards& hand);

// The position of the player whose turn it is.
Position position_of(const Game& game);
// Both return an empty list until the round is over.
std::vector<int> winners(const Game& game);
std::vector<int> scores(const Game& game);
// Whether the winner made a « Rami sec » under Rules::dry, by opening and going out in the same turn.
bool went_out_dry(const Game& game);
// The match's scores, including this round once it is over.
ScoreSheet sheet_of(const Game& game);
// Returns why the next round cannot be dealt, if it cannot.
std::optional<Refusal> check_next_round(const Game& game);
// A match with no set end continues while its players and rules stay the same: `next` inherits its scores.
void continue_score_sheet(const Game& last, Game& next);
// Checks every invariant. It accepts any field values, and a game that passes is safe to use anywhere.
bool is_valid(const Game& game);

}  // namespace cartes::rami
