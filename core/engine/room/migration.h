#pragma once

#include "json/input.h"
#include "room/room.h"

namespace cartes::room {

// Reads the table of a stored room of version 1, which held a whole save and a list of chairs beside it.
// `members` and `evening` are brought up to date too. Nothing is checked. Throws as the archive does.
TableState read_released_table(json::Input& archive, std::vector<Member>& members, Evening& evening);

}  // namespace cartes::room
