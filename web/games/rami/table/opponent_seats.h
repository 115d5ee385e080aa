#pragma once

#include "games/rami/table/layout.h"
#include "rami/assist/recent_moves.h"

// The other players, seated round the table.
namespace cartes::screens {

// `viewer` has no place there.
Rect place_of_seat(const TableLayout& layout, int seats, int seat, int viewer);
// Each with the cards that they hold, and what they last took and threw. Only `moody` shows `mood`.
void draw_opponent_seats(const TableLayout& layout, const rami::View& view,
                         const rami::RecentMoves& recent_moves, const RamiLink& link, int speaker,
                         ui::Mood mood);

}  // namespace cartes::screens
