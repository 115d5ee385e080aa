#pragma once

#include "rami/search/placement.h"

namespace cartes::rami {

// The rest of a turn, as bits.
struct Line {
  Placements laid;
  int spare_jokers_laid = 0;
  Faces discard = 0;  // none when only jokers are left
};

// Orders a line as legal moves: a first meld if one is needed, the swaps, the rest, then the discard.
Actions moves_of(const Line& line, const Puzzle& puzzle);
// A set comes naturals first.
Cards cards_of(const Pattern& meld);

}  // namespace cartes::rami
