#pragma once

#include <span>

#include "rami/solver/bit_position.h"

// An opening is laid before any swap or extension. So it is made of parts of the melds that the turn ends
// with, and its jokers come from the hand.
namespace cartes::rami {

struct JokerBudget {
  int from_hand = 0;
  int spare = 0;  // how many of them may lengthen a meld
  // Under OwedJoker::NewMeld: the jokers owed already, and how many others the melds that open may end with.
  int owed = 0;
  int before_swaps = kCardCount;
};

// Whether parts of these new melds finish the position's opening. If so, `parts` gets one part for each meld,
// of size 0 if the opening does not need that meld. Where nothing can be extended, a part is a whole meld.
bool can_open(const BitPosition& position, std::span<const BitMeld> melds, JokerBudget budget,
              std::span<BitMeld> parts = {});

}  // namespace cartes::rami
