#pragma once

#include "rami/bots/outlook.h"

namespace cartes::rami {

// The few ways to group a hand that leave the fewest loose cards, at least one; nothing is laid yet.
std::vector<Approach> shortlist(const Puzzle& puzzle, const Placements& placements);

}  // namespace cartes::rami
