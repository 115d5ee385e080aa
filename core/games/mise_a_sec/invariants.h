#pragma once

#include "mise_a_sec/game.h"

namespace cartes::sec {

// True of every game that the rules can reach. Safe on any value, so a loaded save is checked with it.
bool is_valid(const Game& game);

}  // namespace cartes::sec
