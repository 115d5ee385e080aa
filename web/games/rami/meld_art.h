#pragma once

#include "app/card_row.h"

namespace cartes::screens {

// What the card at `index` replaces, if it is a joker.
ui::JokerRole joker_role(const Cards& meld, int index);
// A new card gets a tab as well as a tint, so that colour is not the only sign.
void mark_as_new(ui::Rect card);
void draw_meld(ui::Rect box, const Cards& meld, float card_width);

}  // namespace cartes::screens
