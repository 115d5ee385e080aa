#pragma once

#include "text/pattern.h"

namespace cartes::text {

// Every pattern of a language, for `set_language`. Compiling it checks them all. The game never links it:
// its French is compiled in, and the site's build writes the other languages to files.
Text translation(std::string_view code);

}  // namespace cartes::text
