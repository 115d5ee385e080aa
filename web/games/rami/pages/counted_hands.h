#pragma once

#include "app/ranking.h"
#include "rami/rules/rules.h"

namespace cartes::screens::pages {

// A round's ranking: each hand is turned over card by card, while its points are counted. `since` is when
// that began.
void draw_counted_hands(ui::List& list, const Ranking& ranking, const rami::Rules& rules, double since);

}  // namespace cartes::screens::pages
