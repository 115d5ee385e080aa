#pragma once

#include "rami/search/line.h"

namespace cartes::rami {

struct Solution {
  int points = 0;
  Line line;
};

// The line that leaves the fewest points, if any leaves fewer than `limit`.
std::optional<Solution> solve(const Puzzle& puzzle, const Placements& placements,
                              int limit = kCardCount * kJokerPoints);

}  // namespace cartes::rami
