#include "text/fr/grammar.h"

#include "people/names.h"

namespace cartes::text::fr {
namespace {

// An h may be aspirated and a y may be a consonant, so neither counts.
bool starts_with_vowel(std::string_view name) {
  const Text key = name_key(name);
  return !key.empty() && std::string_view("aeiou").find(key.front()) != std::string_view::npos;
}

bool ends_a_sentence(std::string_view words) {
  return words.ends_with('.') || words.ends_with('!') || words.ends_with('?') || words.ends_with("…");
}

}  // namespace

Text inflect(std::string_view form, std::string_view words) {
  Text text(words);
  if (form == "of") return (starts_with_vowel(words) ? "d’" : "de ") + text;
  if (form == "stop") return ends_a_sentence(text) ? text : text + '.';
  // No text that needs a capital begins with an accent.
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() -= 'a' - 'A';
  return text;
}

}  // namespace cartes::text::fr
