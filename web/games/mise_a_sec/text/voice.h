#pragma once

#include "games/mise_a_sec/text/messages.h"
#include "mise_a_sec/highlights.h"
#include "party/roster.h"
#include "text/words.h"

// What Mise à Sec says of the answers.
namespace cartes::text {

// To the latest answer. No line comes twice in a game, so it is empty once they are used up.
Text reaction(const sec::View& view);
std::vector<Text> award_words(const std::vector<sec::Award>& awards, const std::vector<Player>& players);

}  // namespace cartes::text
