#pragma once

namespace cartes::ui {

// Draws confetti over the whole screen for three seconds from `start`, or nothing with reduced motion.
void draw_confetti(double start, int pieces);

}  // namespace cartes::ui
