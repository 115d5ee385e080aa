#pragma once

#include "rami/solver/line.h"

namespace cartes::rami {

// With more placements than this, `solve` first thins them with without_long_runs.
inline constexpr std::size_t kDensePlacements = 150;

struct Solution {
  int points = 0;
  Line line;
  bool proven = true;
};

// Branch and bound. Returns the line that leaves the fewest points, if any leaves fewer than `limit`.
std::optional<Solution> solve(const BitPosition& position, const Placements& placements,
                              int limit = kCardCount * kJokerPoints);

}  // namespace cartes::rami
