#pragma once

#include "games/rami/table/layout.h"
#include "rami/rules/view.h"

namespace cartes::screens {

// Announces the round's winner over the melds. A person gets confetti, and more for a « Rami sec ».
void draw_win_banner(Rect area, const rami::View& view, const std::vector<Player>& players, double start);

}  // namespace cartes::screens
