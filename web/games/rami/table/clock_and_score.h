#pragma once

#include "games/rami/table/layout.h"

namespace cartes::screens {

inline constexpr int kWarningSeconds = 10;
constexpr int whole_seconds(int milliseconds) { return (milliseconds + 999) / 1000; }
void draw_clock(Rect box, int milliseconds, const rami::Rules& rules);

// Shows the hand's points and the match's total. Returns true when tapped.
bool draw_score(Rect box, const rami::View& view);

}  // namespace cartes::screens
