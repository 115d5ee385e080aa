#pragma once

#include "room/room.h"

// A room as the server stores it. docs/rooms.md gives the format.
namespace cartes::room {

inline constexpr int kStoredVersion = 2;

// Most of a long round is its earlier turns, which no longer change. They are stored apart, in a text that is
// written only when `earlier_turns_key` changes, so that a move has little to write.
std::string write_room(const Room& room);
std::string write_earlier_turns(const Room& room);
// The deal, and how many of its turns are stored apart.
std::pair<int, int> earlier_turns_key(const Room& room);
// A family table's archive is a third text, written whenever its edition changes. The first edition, 0, is
// empty.
std::string write_archive(const Room& room);
std::int64_t archive_edition(const Room& room);

// Accepts any bytes. Empty if a text is damaged or of a later version, or if they do not belong together.
std::optional<Room> read_room(std::string_view text, std::string_view earlier_turns,
                              std::string_view archived = {});

// Checks every invariant. It accepts any value, and a state that passes is safe to play on.
bool is_valid(const RoomState& state);

}  // namespace cartes::room
