#pragma once

#include "app/page.h"

namespace cartes::screens {

// A room to create, or one to join. With neither, the player is asked for a code.
struct RoomTarget {
  GameId create;
  std::string code;
  // The form starts on that pace.
  bool is_over_days = false;
};

// The only way into the rooms' part of the wasm.
ScreenPtr rooms_entry(App& app, const RoomTarget& target);

// Fetches the code for rooms, then opens their first screen.
ScreenPtr room_gate(App& app, RoomTarget target);

// Draws a page with a message and at most one button. True when the button is tapped.
bool draw_message_page(App& app, std::string_view title, std::string_view message,
                       std::string_view action = {});

}  // namespace cartes::screens
