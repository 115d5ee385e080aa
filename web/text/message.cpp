#include "text/message.h"

#include <cstring>

#include "cards/notation.h"
#include "people/names.h"
#include "text/languages.h"
#include "text/messages.h"

namespace cartes::text {
namespace {

const char* after(const char* entry) { return entry + std::strlen(entry) + 1; }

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

const char* Catalog::french(int index) {
  while (std::ssize(french_) <= index) french_.push_back(after(after(french_.back())));
  return french_[index];
}

const char* Catalog::pattern(int index) {
  for (const auto& catalog : translated_catalogs) {
    if (catalog.front() == name_) return catalog[index + 1].data();
  }
  return french(index);
}

Text Catalog::say(int index, std::span<const Value> values) {
  return fill(pattern(index), after(french(index)), values, language->grammar);
}

}  // namespace cartes::text
