#include "text/message.h"

#include <cstring>

#include "cards/notation.h"
#include "people/names.h"
#include "text/languages.h"
#include "text/messages.h"

namespace cartes::text {
namespace {

const Language* language = kLanguages.data();
Text translated;
// For each translated catalog: its name, then its patterns. They point into `translated`.
std::vector<std::vector<std::string_view>> translated_catalogs;

}  // namespace

void set_language(std::string_view code, Text patterns) {
  for (const Language& each : kLanguages) {
    if (each.code == code) language = &each;
  }
  translated = std::move(patterns);
  std::ranges::replace(translated, kPatternEnd, '\0');
  translated_catalogs.clear();
  for (const std::string_view catalog : split(translated, kCatalogStart)) {
    if (!catalog.empty()) translated_catalogs.push_back(split(catalog, '\0'));
  }
  set_unnamed_word(unnamed());
}

const char* Catalog::at(int index) {
  for (const auto& catalog : translated_catalogs) {
    if (index % 2 == 0 && catalog.front() == name_) return catalog[1 + index / 2].data();
  }
  while (std::ssize(french_) <= index) french_.push_back(french_.back() + std::strlen(french_.back()) + 1);
  return french_[index];
}

Text say(Lookup lookup, int index, std::span<const Value> values) {
  return fill(lookup(index), lookup(index + 1), values, language->grammar);
}

}  // namespace cartes::text
