#pragma once

#include "rami/rules/view.h"

namespace cartes::rami {

// The rest of a turn, ending with its discard or pass.
struct Plan {
  int points = 0;  // left in the hand
  Actions moves;
  bool proven = true;  // false if the search ran out of budget, which needs dozens of cards in hand

  bool operator==(const Plan&) const = default;
};

// Returns the legal rest of the turn that leaves the fewest points, or nothing if the position has an
// obligation that cannot be met: see check_obligations.
std::optional<Plan> best_turn_from(const Position& position);
// Like best_turn_from, for the player's view after the draw. The plan starts by undoing moves only if an
// obligation cannot be met. If that is a taken card, the plan ends by putting the card back.
Plan best_turn(const View& view);

}  // namespace cartes::rami
