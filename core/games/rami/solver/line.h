#pragma once

#include "rami/solver/placement.h"

namespace cartes::rami {

// A "line" is a way to play the rest of a turn: what it lays, and what it discards.
struct Line {
  Placements laid;
  int spare_jokers_laid = 0;
  CardMask discard = 0;  // none when only jokers are left
};

// Orders a line as legal moves: an opening if one is needed, the swaps, the rest, then the discard.
Actions moves_of(const Line& line, const BitPosition& position);
// The cards of a meld, in table order. In a set, the naturals come before the jokers.
Cards cards_of(const BitMeld& meld);

}  // namespace cartes::rami
