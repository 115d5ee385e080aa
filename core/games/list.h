#pragma once

#include "table/game.h"

// The games, each by the name of its folders, in the order of the home screen. The build reads this list too.
#define CARTES_GAMES(GAME) \
  GAME(mise_a_sec)         \
  GAME(rami)

namespace cartes {

#define CARTES_DECLARE_GAME(folder) const Game& folder##_game();
CARTES_GAMES(CARTES_DECLARE_GAME)

// For a program that holds every game's code from its start: the room server, the console and the tests.
inline void install_listed_games() {
#define CARTES_INSTALL_GAME(folder) install_game(folder##_game());
  CARTES_GAMES(CARTES_INSTALL_GAME)
}

}  // namespace cartes
