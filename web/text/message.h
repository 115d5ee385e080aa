#pragma once

#include <array>
#include <vector>

#include "text/pattern.h"

// Each TEXT(key, pattern, names...) of a catalog becomes something to call with its arguments: text::back(),
// text::place_among(seat, count). A wrong number of arguments does not compile. cmake/texts.cmake makes a
// catalog of each .inc file. "text/messages.h" has the shared ones, and "games/GAME/text/messages.h" a
// game's.
namespace cartes::text {

// Sets the language of all later messages. `patterns` is what `translation` gives for it.
void set_language(std::string_view code, Text patterns);
// A translation lists each catalog: kCatalogStart, then its name and its patterns, each ended by kPatternEnd.
inline constexpr char kPatternEnd = '\x1E';
inline constexpr char kCatalogStart = '\x1D';

class Catalog {
 public:
  // `french` holds each pattern, then the names of its arguments, each ended by a null. As one block they
  // need no table of pointers in the wasm, which would compress badly.
  Catalog(std::string_view name, const char* french) : name_(name), french_{french} {}
  // An even index gives a pattern, in the current language. The next one gives the names of its arguments.
  const char* at(int index);

 private:
  std::string_view name_;
  std::vector<const char*> french_;
};

// `Catalog::at` of one catalog. Nothing else refers to its strings, so they can be downloaded with this
// function.
using Lookup = const char* (*)(int index);

Text say(Lookup lookup, int index, std::span<const Value> values);

template <int Arguments>
struct Message {
  Lookup lookup;
  int index;

  // Inlined, so that a message takes no room in the wasm's data.
  [[gnu::always_inline]] const char* operator()() const
    requires(Arguments == 0)
  {
    return lookup(index);
  }

  template <class... Values>
    requires(Arguments > 0 && sizeof...(Values) == Arguments)
  [[gnu::noinline]] Text operator()(const Values&... values) const {
    return say(lookup, index, std::array<Value, Arguments>{Value(values)...});
  }
};

// A message with no argument.
using Phrase = Message<0>;

}  // namespace cartes::text
