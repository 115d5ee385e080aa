#include "rami/rules/score_sheet.h"

#include <algorithm>

#include "cards/lists.h"

namespace cartes::rami {

void ScoreSheet::add(const std::vector<int>& scores) {
  if (rows.size() == kRowsKept) rows.erase(rows.begin());
  rows.push_back(scores);
  totals.resize(scores.size());
  for (std::size_t seat = 0; seat < scores.size(); ++seat)
    totals[seat] = std::clamp(totals[seat] + scores[seat], -kMostPoints, kMostPoints);
  rounds = std::min(rounds + 1, kMostPoints);
}

int ScoreSheet::rank(int seat) const {
  return 1 + static_cast<int>(std::ranges::count_if(totals, [&](int other) { return other < totals[seat]; }));
}

std::vector<int> match_winners(const ScoreSheet& sheet, const Rules& rules) {
  std::vector<int> seats;
  if (!rules.is_match() || sheet.rounds == 0) return seats;
  if ((rules.match == MatchEnd::Rounds ? sheet.rounds : std::ranges::max(sheet.totals)) < rules.goal)
    return seats;
  for (int seat = 0; seat < std::ssize(sheet.totals); ++seat) {
    if (sheet.rank(seat) == 1) seats.push_back(seat);
  }
  return seats;
}

bool is_valid(const ScoreSheet& sheet, int players) {
  constexpr int kMost = ScoreSheet::kMostPoints;
  const auto is_points = [](int number) { return is_within(number, -kMost, kMost); };
  const auto is_row = [&](const std::vector<int>& row) {
    return std::ssize(row) == players && std::ranges::all_of(row, is_points);
  };
  return is_within(sheet.rounds, 0, kMost) &&
         std::ssize(sheet.rows) == std::min(sheet.rounds, ScoreSheet::kRowsKept) &&
         std::ranges::all_of(sheet.rows, is_row) &&
         (sheet.rounds == 0 ? sheet.totals.empty() : is_row(sheet.totals));
}

}  // namespace cartes::rami
