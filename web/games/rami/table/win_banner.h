#pragma once

#include "games/rami/table/layout.h"

namespace cartes::screens {

// Over the melds, as a round ends: who has won, with confetti for a person and more for a « Rami sec ».
void draw_win_banner(Rect area, const rami::View& view, const std::vector<Player>& players, double start);

}  // namespace cartes::screens
