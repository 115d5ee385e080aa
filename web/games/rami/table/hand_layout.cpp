#include "games/rami/table/hand_layout.h"

#include <cmath>

#include "ui/card_art.h"

namespace cartes::screens {
namespace {

struct Place {
  bool ends_group;
  bool is_melded;
};

// How many cards go in the next row: about an even share, without splitting a meld if possible.
int row_length(std::span<const Place> places, int rows_left, int most) {
  const int count = static_cast<int>(places.size());
  const int even = (count + rows_left - 1) / rows_left;
  for (const int length : {even, even - 1, even + 1, even - 2, even + 2}) {
    if (length < 1 || length > std::min(most, count) || count - length > most * (rows_left - 1)) continue;
    if (places[length - 1].ends_group || !places[length - 1].is_melded) return length;
  }
  return even;
}

void add_row(std::vector<HandSlot>& slots, std::span<const Place> places, Rect row, float width,
             float shown) {
  const int steps = static_cast<int>(places.size()) - 1;
  const int gaps = static_cast<int>(std::ranges::count(places.first(steps), true, &Place::ends_group));
  const float room = row.w - width;
  const float tightest =
      std::min(std::max(kMinTouchStrip, width * (ui::kIndexWidth + 0.02F)), room / std::max(1, steps));
  const float gap = std::min(width + 7, (room - tightest * (steps - gaps)) / std::max(1, gaps));
  const float step =
      std::min(std::max(tightest, width * 0.72F), (room - gap * gaps) / std::max(1, steps - gaps));
  float x = row.center().x - (width + gap * gaps + step * (steps - gaps)) / 2;
  std::size_t group = slots.size();
  for (int index = 0; index <= steps; ++index) {
    const float advance = index == steps ? width : places[index].ends_group ? gap : step;
    // Cards in later rows rise less, so that they do not hide the suit of the card above.
    const float lift = slots.empty() || slots.front().card.y == row.y ? kSelectedLift : 4;
    slots.push_back({{x, row.y, width, row.h}, {x, row.y, std::min(advance - 0.01F, width), shown}, lift});
    if (places[index].is_melded) slots[group].group_width = x + width - slots[group].card.x;
    if (places[index].ends_group) group = slots.size();
    x += advance;
  }
}

}  // namespace

std::vector<HandSlot> lay_out_hand(const TableLayout& layout, const std::vector<rami::Group>& groups) {
  std::vector<Place> places;
  for (const rami::Group& group : groups) {
    places.insert(places.end(), group.cards.size(), {false, group.kind == rami::GroupKind::Meld});
    places.back().ends_group = true;
  }
  const int count = static_cast<int>(places.size());
  const int comfortable = std::max(1, layout.most_in_row - 2);
  const int rows = std::clamp((count + comfortable - 1) / comfortable, 1, layout.hand_rows);
  const float height = layout.card_width * ui::kCardShape;
  const float step = std::max(kMinTouchStrip, height * kRowStep);
  Rect row{layout.hand.x, layout.hand.center().y + (kSelectedLift - height - step * (rows - 1)) / 2,
           layout.hand.w, height};
  std::vector<HandSlot> slots;
  std::span<const Place> rest = places;
  for (int left = rows; !rest.empty(); --left, row.y += step) {
    const int length = row_length(rest, left, layout.most_in_row);
    add_row(slots, rest.first(length), row, layout.card_width, left > 1 ? step - 0.01F : height);
    rest = rest.subspan(length);
  }
  return slots;
}

}  // namespace cartes::screens
