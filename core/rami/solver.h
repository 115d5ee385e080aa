#pragma once

#include "rami/view.h"

namespace cartes::rami {

// The rest of a turn, ending with its discard or pass.
struct Plan {
  int points = 0;  // left in the hand
  Actions moves;
  bool proven = true;  // false if the search was cut short, which takes a set-up hand of dozens of cards
};

// The legal rest of the turn that leaves the fewest points. Nothing if an owed joker cannot be laid.
std::optional<Plan> best_from(const Position& position);
// The same for the player's view after the draw. It opens with undos only if an owed joker cannot be laid.
Plan best(const View& view);

}  // namespace cartes::rami
