#pragma once

#include "games/rami/table/layout.h"

// The small readings of the table: the clock and the points.
namespace cartes::screens {

inline constexpr int kWarningSeconds = 10;
constexpr int whole_seconds(int milliseconds) { return (milliseconds + 999) / 1000; }
void draw_clock(Rect box, int milliseconds, const rami::Rules& rules);

// The opening's progress until it is made, the hand's points, and the match's total. True when tapped.
bool draw_score(Rect box, const rami::View& view);

}  // namespace cartes::screens
