#include "text/words.h"

#include <algorithm>
#include <array>

#include "people/names.h"

namespace cartes::text {
namespace {

Text each_listed(const Cards& cards, Text (*name)(Card)) {
  std::vector<Text> names;
  for (const Card card : cards) names.push_back(name(card));
  return listed(names);
}

}  // namespace

Text number(int value) { return std::to_string(value); }

Text names_in_brief(const std::vector<Player>& players) {
  std::vector<Text> names;
  names.reserve(players.size());
  for (const Player& player : players) names.push_back(isolated(player.name));
  return names.size() <= 3 ? listed(names)
                           : name_and_others(names.front(), static_cast<int>(names.size()) - 1);
}

Text joined(const std::vector<Text>& items, std::string_view separator) {
  Text text;
  for (const Text& item : items) {
    if (&item != &items.front()) text += separator;
    text += item;
  }
  return text;
}

Text listed(const std::vector<Text>& items) {
  if (items.size() < 2) return joined(items, "");
  return list_of(joined({items.begin(), items.end() - 1}, list_comma()), items.back());
}

Text isolated(std::string_view name) {
  // The lead bytes of Hebrew and Arabic in UTF-8.
  const bool right_to_left =
      std::ranges::any_of(name, [](unsigned char byte) { return byte >= 0xD6 && byte <= 0xDF; });
  // U+2060 (typeset::kNameMark) after a space forbids a line break there. It also marks a long name as one
  // that may be cut with an ellipsis.
  constexpr int kShortName = 5;
  Text whole(name);
  for (std::size_t at = 0; (at = whole.find(' ', at)) != Text::npos;) whole.insert(++at, "\u2060");
  if (whole.size() == name.size() && name_length(name) > kShortName) whole += "\u2060";
  return right_to_left ? "\u2068" + whole + "\u2069" : whole;
}

Text percent(int part, int whole) {
  const int rounded = (200 * part + whole) / (2 * whole);
  return percentage(part == 0 || part == whole ? rounded : std::clamp(rounded, 1, 99));
}

std::string_view rank_index(int rank) {
  static constexpr std::array<std::string_view, 9> kDigits{"2", "3", "4", "5", "6", "7", "8", "9", "10"};
  static constexpr std::array kCourts{index_jack, index_queen, index_king};
  if (rank == kAce || rank > kKing) return index_ace();
  return rank >= kJack ? kCourts.at(rank - kJack)() : kDigits.at(rank - 2);
}

Text rank_name(int rank) { return a_rank(rank > kKing ? kAce : rank); }

Text suit_name(Suit suit) {
  static constexpr std::array kNames{spades, hearts, diamonds, clubs};
  return kNames.at(static_cast<int>(suit))();
}

Text card_name(Card card) {
  return card.is_joker() ? joker() : rank_of_suit(rank_name(card.rank()), suit_name(card.suit()));
}

Text the_card(Card card) {
  return card.is_joker() ? the_joker() : the_named_card(card.rank(), card_name(card));
}

Text card_names(const Cards& cards) { return each_listed(cards, card_name); }
Text the_cards(const Cards& cards) { return each_listed(cards, the_card); }

}  // namespace cartes::text
