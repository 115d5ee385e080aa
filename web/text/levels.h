#pragma once

#include "people/player.h"
#include "text/words.h"

// The levels of the computer players.
namespace cartes::text {

Text level_name(Level level);
Text level_note(Level level);

}  // namespace cartes::text
