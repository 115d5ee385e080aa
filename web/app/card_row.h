#pragma once

#include "ui/card_art.h"

namespace cartes::screens {

// How much of a card shows under the next one.
inline constexpr float kCardStep = 0.48F;

inline float row_width(const Cards& cards, float card_width) {
  return card_width * (1 + kCardStep * (cards.size() - 1));
}

// The place of a card in an overlapping row that fills the box's width.
ui::Rect card_in_row(ui::Rect box, int index, int count, float card_width);
// Draws the cards from the box's left, as large as they fit.
void draw_card_row(ui::Rect box, const Cards& cards);

}  // namespace cartes::screens
