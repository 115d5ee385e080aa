#pragma once

#include "rami/assist/choices.h"

// Which moves the Rami screen offers, given the cards that the player has picked and Marlène's hint, if any.
namespace cartes::rami {

using Hint = std::optional<Action>;

// The cards of the hand that a move plays.
Cards cards_played(const View& view, const Action& move);

// What the main button does. `Offer` picks a card, and `Drop` lets go of cards that go nowhere.
enum class MainMove : std::uint8_t { Draw, Take, Lay, LayAll, Discard, Pass, Undo, Offer, Drop };

MainMove main_move_for(const Action& move);
// The next thing to do. `ways` are the ways to lay `picked`, without dead ends.
MainMove main_move(const View& view, const Cards& picked, const Choices& ways, const Hint& hint,
                   bool can_lay_all = false);
// Keeps only the hint if it is one of `ways`, so that the player need not choose what Marlène just advised.
Choices narrow_to_hint(const View& view, Choices ways, const Hint& hint);
// Whether to ask before a discard: it is legal and not advised, and the card could be laid.
bool needs_confirmation(const View& view, const Action& discard, const Hint& hint);

}  // namespace cartes::rami
