#pragma once

#include "games/rami/table/layout.h"
#include "rami/assist/news.h"

// The other players, seated round the table.
namespace cartes::screens {

// `viewer` has no place there.
Rect place_of_seat(const TableLayout& layout, int seats, int seat, int viewer);
// Each with the cards that they hold, and what they last took and threw. Only `moody` shows `mood`.
void draw_company(const TableLayout& layout, const rami::View& view, const rami::News& news,
                  const RamiLink& link, int moody, ui::Mood mood);

}  // namespace cartes::screens
