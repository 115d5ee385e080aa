#include "command.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "cards/lists.h"
#include "cards/notation.h"

namespace cartes::console {

Words command_words(std::string_view line) {
  constexpr std::string_view kBlanks = " \t\r";
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  Words words;
  for (auto start = line.find_first_not_of(kBlanks); start != std::string_view::npos;) {
    const auto end = line.find_first_of(kBlanks, start);
    words.push_back(line.substr(start, end - start));
    start = line.find_first_not_of(kBlanks, end);
  }
  return words;
}

std::string joined(const Words& words, std::size_t first) {
  std::string text;
  for (std::size_t index = first; index < words.size(); ++index) {
    if (index > first) text += ' ';
    text += words[index];
  }
  return text;
}

void refuse_bad(std::string_view what) { throw Refused{"bad_" + std::string(what)}; }

void expect_word_count(const Words& words, std::size_t count) {
  if (words.size() != count) refuse_bad("arguments");
}

std::uint64_t to_unsigned(std::string_view text, std::string_view what) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) refuse_bad(what);
  return number;
}

int to_count(std::string_view text, std::string_view what) {
  const std::uint64_t number = to_unsigned(text, what);
  if (!std::in_range<int>(number)) refuse_bad(what);
  return static_cast<int>(number);
}

Cards to_cards(std::string_view text, std::string_view what) {
  const auto cards = parse_cards(text, ',');
  if (!cards) refuse_bad(what);
  return *cards;
}

Arguments::Arguments(const Words& words, std::string_view known) {
  for (std::size_t index = 2; index < words.size(); ++index) {
    const auto equals = words[index].find('=');
    const std::string_view name = words[index].substr(0, equals);
    if (equals == std::string_view::npos || !contains(split(known, ' '), name))
      throw Refused{"unknown_argument"};
    if (find(name)) throw Refused{"repeated_argument"};
    values_.emplace_back(name, words[index].substr(equals + 1));
  }
}

std::optional<std::string_view> Arguments::find(std::string_view name) const {
  for (const auto& [key, value] : values_) {
    if (key == name) return value;
  }
  return std::nullopt;
}

Words Arguments::list(std::string_view name) const { return split(find(name).value_or(""), ','); }

int Arguments::count(std::string_view name, std::optional<int> fallback) const {
  if (const auto text = find(name)) return to_count(*text, name);
  if (!fallback) throw Refused{"missing_" + std::string(name)};
  return *fallback;
}

bool Arguments::flag(std::string_view name, bool fallback) const {
  const auto text = find(name);
  if (text && text != "on" && text != "off") refuse_bad(name);
  return text ? text == "on" : fallback;
}

Cards Arguments::cards(std::string_view name) const { return to_cards(find(name).value_or(""), name); }

std::vector<Cards> Arguments::card_lists(std::string_view name) const {
  std::vector<Cards> lists;
  for (const auto text : split(find(name).value_or(""), '/')) lists.push_back(to_cards(text, name));
  return lists;
}

std::uint64_t Arguments::seed() const { return to_unsigned(find("seed").value_or("1"), "seed"); }

Roster guests_of(const Arguments& arguments, const GameTraits& traits) {
  const int players = arguments.count("players", std::nullopt);
  if (players < traits.min_players || players > traits.max_players) refuse_bad("players");
  return Roster(players);
}

}  // namespace cartes::console
