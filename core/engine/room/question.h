#pragma once

#include "table/table.h"

// A computer player's decision as a text, so that it can be made on another thread than the room's.
namespace cartes::room {

// It holds that seat's view, and no other secret but the computers' seed. A computer must be thinking.
std::string write_question(const Table& table);
// Null if the text is no question.
std::unique_ptr<Thinker> thinker_for(std::string_view question);

std::string write_plan(const std::vector<std::string>& moves);
// Accepts any bytes.
std::vector<std::string> read_plan(std::string_view text);

}  // namespace cartes::room
