#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.h"
#include "table/game.h"

namespace cartes::console {

// Thrown by a command to reply {"ok":false}.
struct Refused {
  std::string reason;
};

using Words = std::vector<std::string_view>;

Words command_words(std::string_view line);
// The words from `first` on, with single spaces between them.
std::string joined(const Words& words, std::size_t first);
void expect_word_count(const Words& words, std::size_t count);

// These refuse with "bad_" and `what`.
std::uint64_t to_unsigned(std::string_view text, std::string_view what);
int to_count(std::string_view text, std::string_view what);
Cards to_cards(std::string_view text, std::string_view what);
[[noreturn]] void refuse_bad(std::string_view what);

// The name=value words that follow a command's first two.
class Arguments {
 public:
  // Refuses a name that is repeated, or not among the `known`, which spaces separate.
  Arguments(const Words& words, std::string_view known);

  std::optional<std::string_view> find(std::string_view name) const;
  // A list that commas separate; empty if absent.
  Words list(std::string_view name) const;
  int count(std::string_view name, std::optional<int> fallback) const;
  bool flag(std::string_view name, bool fallback) const;
  Cards cards(std::string_view name) const;
  // Lists of cards that slashes separate.
  std::vector<Cards> card_lists(std::string_view name) const;
  std::uint64_t seed() const;

 private:
  std::vector<std::pair<std::string_view, std::string_view>> values_;
};

// As many unnamed guests as `players=` asks for.
Roster guests_of(const Arguments& arguments, const GameTraits& traits);

}  // namespace cartes::console
