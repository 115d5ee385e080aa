#pragma once

#include "app/room_gate.h"

namespace cartes::screens::rooms {

// Asks for whatever is missing, a code or a name, then enters the room.
ScreenPtr entrance(App& app, const RoomTarget& target);
// The error for a room that was there, and has been erased.
inline constexpr std::string_view kRoomClosed = "room_closed";
// The error for a server or a file that cannot be reached.
inline constexpr std::string_view kUnreachable = "unreachable";
// Says why a room cannot be entered or stayed in, and offers the way on.
ScreenPtr error_screen(App& app, const RoomTarget& target, std::string_view error);
// For one of error::kOutages, or `too_many_rooms`.
std::string outage_words(std::string_view error);
// `typed` is put back in the field, to be corrected.
ScreenPtr code_form(App& app, std::string typed);

}  // namespace cartes::screens::rooms
