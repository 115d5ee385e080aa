#pragma once

#include "rami/bots/knowledge.h"
#include "rami/rules/game.h"

namespace cartes::rami {

// A round that looks to the seat exactly like `view`, with the unseen cards dealt at random. Each opponent
// gets a hand as good as their turns so far make likely. `withheld` is an unseen card that is left out of it.
Game sample_round(const View& view, const Knowledge& known, Card withheld, Random& random);

}  // namespace cartes::rami
