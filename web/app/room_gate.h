#pragma once

#include "app/page.h"

namespace cartes::screens {

// A room to create, or one to join. With neither, the player is asked for a code.
struct RoomTarget {
  GameId create;
  std::string code;
};

// Fetches the code for rooms, and gives way to their first screen.
ScreenPtr room_gate(App& app, RoomTarget target);

// A whole page for a message, and at most one way on. True when that is taken.
bool draw_message_page(App& app, std::string_view title, std::string_view message,
                       std::string_view action = {});

}  // namespace cartes::screens
