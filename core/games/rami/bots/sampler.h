#pragma once

#include "rami/bots/knowledge.h"
#include "rami/rules/game.h"

namespace cartes::rami {

// Determinization: returns a round that matches `view`, with the unseen cards dealt at random. Each
// opponent's hand is as good as their number of turns makes likely. The unseen card `withheld` is left out of
// the round.
Game sample_round(const View& view, const Knowledge& known, Card withheld, Random& random);

}  // namespace cartes::rami
