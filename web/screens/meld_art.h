#pragma once

#include "ui/card_art.h"

namespace cartes::screens {

// How much of a card shows under the next one.
inline constexpr float kMeldStep = 0.48F;

inline float meld_width(const Cards& meld, float card_width) {
  return card_width * (1 + kMeldStep * (meld.size() - 1));
}

// The place of a card in an overlapping row that fills the box's width.
ui::Rect card_in_row(ui::Rect box, int index, int count, float card_width);
ui::StandIn stand_in(const Cards& meld, int index);
void draw_meld(ui::Rect box, const Cards& meld, float card_width);
// Any cards, from the box's left, as large as they fit.
void draw_card_row(ui::Rect box, const Cards& cards);

}  // namespace cartes::screens
