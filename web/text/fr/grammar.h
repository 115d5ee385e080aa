#pragma once

#include "text/pattern.h"

namespace cartes::text::fr {

// French counts 0 as singular.
constexpr std::string_view plural_of(int count) { return count > 1 ? "other" : "one"; }

// of: « de Zoé », « d’Anaïs ». capital: with a capital letter. stop: with a full stop, unless it has one.
Text inflect(std::string_view form, std::string_view words);

inline constexpr Language kLanguage{"fr", "Français", {plural_of, inflect, "of, capital, stop"}};

}  // namespace cartes::text::fr
