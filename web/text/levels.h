#pragma once

#include "referee/player.h"
#include "text/words.h"

// The levels of the computer players.
namespace cartes::text {

Text level_name(rami::Level level);
Text level_note(rami::Level level);

}  // namespace cartes::text
