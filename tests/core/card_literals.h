#pragma once

#include <string_view>

#include "cards/notation.h"

namespace cartes {

inline Card card(std::string_view text) { return parse_card(text).value(); }
inline Cards cards(std::string_view text) { return parse_cards(text).value(); }

}  // namespace cartes
