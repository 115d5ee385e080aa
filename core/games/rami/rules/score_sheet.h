#pragma once

#include <vector>

#include "rami/rules/rules.h"

namespace cartes::rami {

// The scores of a match's finished rounds. Each row, and `totals`, has a number for each seat.
struct ScoreSheet {
  // A match with no end keeps its totals, and forgets its oldest rows.
  static constexpr int kRowsKept = kMaxMatchRounds;
  static constexpr int kMostPoints = 1'000'000'000;

  std::vector<std::vector<int>> rows;  // oldest first
  std::vector<int> totals;             // empty before the first row
  int rounds = 0;

  void add(const std::vector<int>& scores);
  int total(int seat) const { return totals.empty() ? 0 : totals[seat]; }
  // The lowest total has rank 1. Ties share a rank.
  int rank(int seat) const;

  bool operator==(const ScoreSheet&) const = default;
};

// Returns an empty list until the match has ended.
std::vector<int> match_winners(const ScoreSheet& sheet, const Rules& rules);
// Safe on any value, so it validates loaded saves.
bool is_valid(const ScoreSheet& sheet, int players);

}  // namespace cartes::rami
