#pragma once

#include "games/mise_a_sec/text/messages.h"
#include "mise_a_sec/highlights.h"
#include "mise_a_sec/moments.h"
#include "people/roster.h"
#include "text/words.h"

// Mise à Sec's commentary on the answers.
namespace cartes::text {

// A comment on the latest answer. No line repeats in a game, so the result is empty once all have been used.
Text reaction(const sec::View& view);
Text moment_words(const sec::Moment& moment, const std::vector<Player>& players);

}  // namespace cartes::text
