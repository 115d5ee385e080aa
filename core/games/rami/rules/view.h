#pragma once

#include "people/player.h"
#include "rami/rules/round.h"

#ifndef CARTES_ONE_SEAT
#include "rami/rules/game.h"
#endif

namespace cartes::rami {

struct PublicSeat {
  int cards = 0;
  bool opened = false;

  bool operator==(const PublicSeat&) const = default;
};

// What one seat may know: its own position, and what everyone saw. It cannot name a hidden card.
struct View : Position {
  int seat = kNoSeat;
  std::vector<PublicSeat> seats;
  Cards discard;  // top last
  int stock = 0;
  int player = 0;
  int turn = 0;
  Phase phase = Phase::Draw;
  int clock_ms = kTurnMs;
  std::vector<Event> history;
  // Like `jokers_owed` and `taken`, these are empty unless it is this seat's turn.
  std::optional<Card> drawn;
  std::vector<Position> undo;
  std::vector<int> winners;  // empty until the round is over
  ScoreSheet sheet;          // with this round once it is over
  bool is_dry = false;       // the round was won by a « Rami sec »

  bool operator==(const View&) const = default;
};

// kNoSeat gives a spectator's view, with no hand. The history may start at a later event.
View view_of(const Game& game, int seat, int history_from = 0);

// Whether the turn limit ends the round before the player's next turn.
inline bool is_last_turn(const View& view) { return view.turn + std::ssize(view.seats) >= kTurnLimit; }
// The first round is 1.
inline int round_of(const View& view) { return view.sheet.rounds + (view.phase == Phase::Over ? 0 : 1); }
inline std::vector<int> match_winners(const View& view) { return match_winners(view.sheet, view.rules); }

// Why a house rule bars a player who holds that many cards from the discard pile, if one does.
std::optional<Refusal> check_take(const Rules& rules, bool has_everyone_played, int cards);
// Both return the refusal that `apply` would give, if any.
std::optional<Refusal> check(const Game& game, const Action& action);
std::optional<Refusal> check(const View& view, const Action& action);

}  // namespace cartes::rami
