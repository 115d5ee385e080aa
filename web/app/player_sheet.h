#pragma once

#include "app/page.h"

namespace cartes::screens {

// A row that a game adds to a player's sheet.
struct PlayerRow {
  float height = 0;
  std::function<void(Rect box, int seat, const Player& shown)> draw;
};

// One player's emoji and place in the list.
ScreenPtr player_sheet(App& app, GameId game, int seat, PlayerRow extra);

}  // namespace cartes::screens
