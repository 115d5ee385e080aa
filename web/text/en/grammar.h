#pragma once

#include "text/fr/grammar.h"

namespace cartes::text::en {

constexpr std::string_view plural_of(int count) { return count == 1 ? "one" : "other"; }

// of: “Zoé’s”. The other forms are the French ones.
inline Text inflect(std::string_view form, std::string_view words) {
  return form == "of" ? Text(words) + "’s" : fr::inflect(form, words);
}

inline constexpr Language kLanguage{"en", "English", {plural_of, inflect, fr::kLanguage.grammar.forms}};

}  // namespace cartes::text::en
