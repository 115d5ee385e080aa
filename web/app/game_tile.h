#pragma once

#include "app/page.h"

namespace cartes::screens {

// A game's large coloured button.
bool game_tile(Rect box, const TileLook& tile, std::string_view subtitle);
// Draws cards, given in notation, spread like a hand.
void draw_fan(ImVec2 center, float card_width, std::string_view cards);

}  // namespace cartes::screens
