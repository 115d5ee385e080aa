#pragma once

#include "app/room_gate.h"

namespace cartes::screens::rooms {

// Asks for whatever is missing, a code or a name, then enters the room.
ScreenPtr entrance(App& app, const RoomWish& wish);
// The error for a room that was there, and has been erased.
inline constexpr std::string_view kRoomClosed = "room_closed";
// Says why a room cannot be entered or stayed in, and offers the way on.
ScreenPtr setback(App& app, const RoomWish& wish, std::string_view error);
// `typed` is put back in the field, to be corrected.
ScreenPtr code_form(App& app, std::string typed);

}  // namespace cartes::screens::rooms
