#pragma once

#include "rami/bots/features.h"

namespace cartes::rami {

// Returns the few groupings of a hand that leave the fewest loose cards. Each keeps at least one loose card
// to discard, and has no meld marked as laid. With `opens_at_once`, a hand that has a first meld gets only
// the groupings that include one, since the others cannot be laid.
std::vector<Grouping> shortlist(const BitPosition& position, const Placements& placements,
                                bool opens_at_once = false);

}  // namespace cartes::rami
