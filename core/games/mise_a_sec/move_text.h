#pragma once

#include <string>
#include <string_view>

#include "mise_a_sec/moves.h"

// Moves and refusals as the console and a room write them: "guess red", "join Léa", "on_water_break".
namespace cartes::sec {

struct ParsedAction {
  Action action;
  std::string name;        // Of someone who joins.
  std::string_view error;  // Why the text is no move.
};

// Words are separated by one or more spaces.
ParsedAction parse_action(std::string_view text);
// Not for a Join, whose name only the table knows.
std::string to_text(const Action& action);
std::string_view name_of(Refusal refusal);

}  // namespace cartes::sec
