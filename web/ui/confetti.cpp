#include "ui/confetti.h"

#include <array>
#include <cmath>

#include "cards/random.h"
#include "ui/frame.h"
#include "ui/motion.h"
#include "ui/paint.h"

namespace cartes::ui {

void draw_confetti(double start, int pieces) {
  constexpr std::array kColors{kGold, kSuccess, kWater, kError, kText};
  const float elapsed = progress(start, 3);
  if (elapsed >= 1) return;
  const Rect screen = whole_screen();
  Random random{1};
  const auto share = [&] { return static_cast<float>(random.below(1000)) / 1000; };
  for (int piece = 0; piece < pieces; ++piece) {
    const float x = share();
    const float delay = share() * 0.4F;
    const float phase = share() * 6 + elapsed * 18;
    const float fallen = (elapsed - delay) * (1.8F + share());
    const ImVec2 center{x * screen.w + 14 * std::sin(phase / 2), fallen * screen.h - 12};
    const ScopedTransform transformed({.pivot = center, .scale = {1, std::cos(phase)}, .angle = phase / 3});
    fill(Rect::around(center, 7, 12), kColors.at(piece % kColors.size()));
  }
}

}  // namespace cartes::ui
