#pragma once

#include "rami/rules/view.h"

// The legal ways to lay selected cards, given in any order. For a draw, a discard, a pass or an undo, use
// `check`.
namespace cartes::rami {

// Distinct legal actions, with the lowest run first. If there is none, the most helpful refusal.
struct Choices {
  Actions actions;
  std::optional<Refusal> refusal;
};

Choices ways_to_meld(const View& view, const Cards& cards);
Choices ways_to_extend(const View& view, int meld, const Cards& cards);
Choices ways_to_swap(const View& view, int meld, const Cards& cards);
// Returns the swaps, then the extensions, on one meld.
Choices ways_onto(const View& view, int meld, const Cards& cards);
// Returns the new melds, then `ways_onto` each meld of the table.
Choices ways_to_lay(const View& view, const Cards& cards);

// Removes the choices after which the player could not end the turn without undoing them.
Choices without_dead_ends(const View& view, Choices choices);

// Whether the card could go on the table now: alone, or in a new meld with others of the hand.
bool could_be_laid(const View& view, Card card);

}  // namespace cartes::rami
