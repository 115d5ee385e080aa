#pragma once

#include "rami/bots/outlook.h"

namespace cartes::rami {

// The few ways to group a hand that leave the fewest loose cards. Each keeps at least one loose card to
// discard, and has none of its melds marked as laid. With `opens_at_once`, a hand that has a first meld gets
// only the groupings that include one: the others, however good, cannot be laid.
std::vector<Approach> shortlist(const Puzzle& puzzle, const Placements& placements,
                                bool opens_at_once = false);

}  // namespace cartes::rami
