#include "games/rami/meld_art.h"

#include "rami/rules/meld.h"
#include "ui/paint.h"

namespace cartes::screens {

ui::JokerRole joker_role(const Cards& meld, int index) {
  if (!meld[index].is_joker()) return {};
  const Cards replaced = rami::stands_for(meld, index);
  return {replaced.front().rank(),
          replaced.size() == 1 ? std::optional(replaced.front().suit()) : std::nullopt};
}

void mark_as_new(ui::Rect card) {
  ui::fill(card, ui::faded(ui::kGold, 0.3F), card.w * 0.1F);
  ui::fill({card.x + card.w * 0.06F, card.y - 4, card.w * 0.34F, 5}, ui::kGold, 2);
}

void draw_meld(ui::Rect box, const Cards& meld, float card_width) {
  const int count = static_cast<int>(meld.size());
  for (int index = 0; index < count; ++index) {
    ui::draw_hand_card(card_in_row(box, index, count, card_width), meld[index], joker_role(meld, index),
                       {index + 1 < count ? kCardStep : 1, 1});
  }
}

}  // namespace cartes::screens
