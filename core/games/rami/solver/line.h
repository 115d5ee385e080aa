#pragma once

#include "rami/solver/placement.h"

namespace cartes::rami {

// A "line" is a way to play the rest of a turn: what it lays, and what it discards.
struct Line {
  Placements laid;
  int spare_jokers_laid = 0;
  CardMask discard = 0;  // none when only jokers are left

  // Less those that it recovers.
  int jokers_laid() const {
    int jokers = spare_jokers_laid;
    for (const Placement& placement : laid) jokers += placement.jokers;
    return jokers;
  }
  CardMask naturals_laid() const {
    CardMask cards = 0;
    for (const Placement& placement : laid) cards |= placement.cards;
    return cards;
  }
};

// The table as the line leaves it.
Scratch<BitMeld> final_table(const Line& line, const BitPosition& position);

// Orders a line as legal moves: an opening if one is needed, the swaps, the rest, then the discard.
Actions moves_of(const Line& line, const BitPosition& position);
// The cards of a meld, in table order. In a set, the naturals come before the jokers.
Cards cards_of(const BitMeld& meld);

}  // namespace cartes::rami
