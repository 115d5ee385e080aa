#pragma once

#include "mise_a_sec/game.h"

namespace cartes::sec {

// Checks the invariants of every reachable game. It is safe on any value, so it validates loaded saves.
bool is_valid(const Game& game);

}  // namespace cartes::sec
