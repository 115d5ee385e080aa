#pragma once

#include "games/rami/table/layout.h"
#include "rami/assist/recent_moves.h"
#include "rami/module.h"

namespace cartes::screens {

// The viewer has no seat box, so their own seat gives the hand's area.
Rect place_of_seat(const TableLayout& layout, int seats, int seat, int viewer);
// Draws each opponent's avatar, card count and last turn. `mood` is the speaker's.
void draw_opponent_seats(const TableLayout& layout, const rami::View& view,
                         const rami::RecentMoves& recent_moves, const rami::Link& link, int speaker,
                         ui::Mood mood);

}  // namespace cartes::screens
