#include "games/rami/table/meld_layout.h"

#include <cmath>

#include "ui/card_art.h"

namespace cartes::screens {
namespace {

// Sizes are in card widths. A cell holds five unfolded cards and a gap.
constexpr float kCellWidth = 3.04F;
constexpr float kMeldGap = 0.2F;
constexpr float kOpenStep = ui::kIndexWidth + 0.01F;
constexpr float kFoldedStep = 0.07F;
constexpr float kSmallestMeldCard = 32;

}  // namespace

Rect MeldGrid::box(int meld) const {
  const int row = meld / columns;
  return {cell.x * (meld % columns) + card_width * kMeldGap / 2, cell.y * row + 5,
          cell.x - card_width * kMeldGap, card_width * ui::kCardShape};
}

MeldGrid grid_for(int melds, Rect area, float largest) {
  for (int columns = 1;; ++columns) {
    const float widest = std::floor(area.w / columns / kCellWidth);
    const float next_widest = area.w / (columns + 1) / kCellWidth;
    // The card size depends on the number of rows, so most new melds do not change it.
    const int rows = std::max(1, (melds + columns - 1) / columns);
    const float tallest = std::floor((area.h / rows - 10) / ui::kCardShape);
    const bool gains_by_a_column = tallest < std::min(std::min(widest, largest) * 0.8F, next_widest);
    if (next_widest >= kSmallestMeldCard && (next_widest > largest * 0.85F || gains_by_a_column)) continue;
    const float width = std::max(kSmallestMeldCard, std::min({widest, tallest, largest}));
    const float row_height = width * ui::kCardShape + 10;
    return {columns, width, {area.w / columns, row_height}, row_height * rows};
  }
}

std::vector<float> offsets_in_cell(const Cards& meld, unsigned new_cards, const MeldGrid& grid) {
  const int steps = static_cast<int>(meld.size()) - 1;
  const float room = grid.box(0).w / grid.card_width - 1;
  const int opened =
      std::clamp(static_cast<int>((room - kFoldedStep * steps) / (kOpenStep - kFoldedStep)), 1, steps);
  const auto urgency = [&](int place) {
    const int rank = place == 0 ? 3 : meld[place].is_joker() ? 2 : static_cast<int>(new_cards >> place & 1);
    return std::pair(rank, -std::min(2 * place, 2 * (steps - place) - 1));
  };
  const float step = std::min(0.62F, (room - kFoldedStep * (steps - opened)) / opened);
  std::vector<float> offsets{0};
  for (int place = 0; place < steps; ++place) {
    int before = 0;
    for (int other = 0; other < steps; ++other) before += urgency(other) > urgency(place) ? 1 : 0;
    offsets.push_back(offsets.back() + grid.card_width * (before < opened ? step : kFoldedStep));
  }
  return offsets;
}

}  // namespace cartes::screens
