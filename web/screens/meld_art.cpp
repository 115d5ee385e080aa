#include "screens/meld_art.h"

#include <cmath>

#include "rami/meld.h"

namespace cartes::screens {

ui::Rect card_in_row(ui::Rect box, int index, int count, float card_width) {
  const float step = count > 1 ? (box.w - card_width) / (count - 1) : 0;
  return ui::card_box({box.x + card_width / 2 + step * index, box.center().y}, card_width);
}

ui::StandIn stand_in(const Cards& meld, int index) {
  if (!meld[index].is_joker()) return {};
  const Cards replaced = rami::stands_for(meld, index);
  return {replaced.front().rank(),
          replaced.size() == 1 ? std::optional(replaced.front().suit()) : std::nullopt};
}

void draw_meld(ui::Rect box, const Cards& meld, float card_width) {
  const int count = static_cast<int>(meld.size());
  for (int index = 0; index < count; ++index) {
    ui::draw_hand_card(card_in_row(box, index, count, card_width), meld[index], stand_in(meld, index));
  }
}

void draw_card_row(ui::Rect box, const Cards& cards) {
  const int count = static_cast<int>(cards.size());
  if (count == 0) return;
  const float width = std::floor(std::min(box.h / ui::kCardShape, box.w / meld_width(cards, 1)));
  box.w = meld_width(cards, width);
  for (int index = 0; index < count; ++index)
    ui::draw_hand_card(card_in_row(box, index, count, width), cards[index]);
}

}  // namespace cartes::screens
