#pragma once

#include <optional>
#include <vector>

#include "rami/rules/action.h"
#include "rami/rules/refusal.h"
#include "rami/rules/rules.h"

namespace cartes::rami {

// The state of a turn between the player's draw and discard.
struct Position {
  Cards hand;
  std::vector<Cards> table;
  bool opened = false;
  int jokers_owed = 0;  // jokers recovered, or taken under TakenCard::Lay, and not yet laid
  Rules rules;
  // how many melds at the end of `table` were laid in this turn, and are not yet enough to open
  int opening_melds = 0;
  std::optional<Card> taken;  // a natural taken under TakenCard::Lay, and not yet laid
  // Under Rules::raise, the worth of the round's highest opening. It grows with each new meld of that turn.
  int highest_opening = 0;
  // Whether the player opened in this turn. It stays false unless a rule asks: see minds_opening_turn.
  bool has_just_opened = false;

  bool operator==(const Position&) const = default;
};

inline bool minds_opening_turn(const Rules& rules) { return rules.raise || rules.layoff == LayOff::NextTurn; }
// Whether LayOff::NextTurn bars every extension and swap until the turn ends, even if the player opens.
inline bool is_table_closed(const Position& position) {
  return position.rules.layoff == LayOff::NextTurn && (!position.opened || position.has_just_opened);
}
// The position's rules, with `opening` raised to the least that now opens.
Rules rules_now(const Position& position);

// Whether the player has yet to open, and one meld may not be enough.
inline bool lacks_opening(const Position& position) {
  return !position.opened && rules_now(position).has_opening();
}

// The progress of an unfinished opening.
struct Opening {
  int worth = 0;
  bool has_pure_run = false;

  void add(const Cards& meld);
  bool satisfies(const Rules& rules) const { return worth >= rules.opening && (has_pure_run || !rules.pure); }
};

Opening opening_of(const Position& position);
// Returns why the turn cannot end yet: a card must still be laid, or an opening is unfinished.
std::optional<Refusal> check_obligations(const Position& position);

// Adds the card to the hand. Under TakenCard::Lay, it is then owed.
void pick_up_discard(Position& position, Card card);

// Returns why a meld, extension, swap, discard or pass is refused. Any other action gives AlreadyDrawn.
std::optional<Refusal> check_play(const Position& position, const Action& action);
// Plays an action that `check_play` accepts, and returns the cards that left the hand.
Cards play(Position& position, const Action& action);

}  // namespace cartes::rami
