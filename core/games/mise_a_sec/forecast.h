#pragma once

#include "mise_a_sec/options.h"

namespace cartes::sec {

// From this many players on, set-up says what a fixed dealer can expect.
inline constexpr int kLargeTable = 6;

// The sips, or points, that a dealer who never changes can expect from the rounds, before any limit, if each
// player gives the likeliest answer. A double leaves it as it is: it wins twice the stake, half of the time.
double expected_for_dealer(const Options& options, int players);

}  // namespace cartes::sec
