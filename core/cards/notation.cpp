#include "cards/notation.h"

namespace cartes {
namespace {

constexpr std::string_view kRankLetters = "A23456789TJQK";
constexpr std::string_view kSuitLetters = "SHDC";
constexpr std::string_view kJokerText = "JK";

}  // namespace

char rank_letter(int rank) { return kRankLetters[rank - 1]; }
char suit_letter(Suit suit) { return kSuitLetters[static_cast<int>(suit)]; }

std::optional<int> parse_rank(char letter) {
  const auto place = kRankLetters.find(letter);
  if (place == std::string_view::npos) return std::nullopt;
  return static_cast<int>(place) + 1;
}

std::optional<Suit> parse_suit(char letter) {
  const auto place = kSuitLetters.find(letter);
  if (place == std::string_view::npos) return std::nullopt;
  return kSuits[place];
}

std::string to_text(Card card) {
  if (card.is_joker()) return std::string(kJokerText);
  return {rank_letter(card.rank()), suit_letter(card.suit())};
}

std::string to_text(std::span<const Card> cards, char separator) {
  std::string text;
  for (const Card card : cards) {
    if (!text.empty()) text += separator;
    text += to_text(card);
  }
  return text;
}

std::optional<Card> parse_card(std::string_view text) {
  if (text == kJokerText) return Card::joker();
  if (text.size() != 2) return std::nullopt;
  const auto rank = parse_rank(text[0]);
  const auto suit = parse_suit(text[1]);
  if (!rank || !suit) return std::nullopt;
  return Card(*rank, *suit);
}

std::optional<Cards> parse_cards(std::string_view text, char separator) {
  Cards cards;
  for (const auto piece : split(text, separator)) {
    const auto card = parse_card(piece);
    if (!card) return std::nullopt;
    cards.push_back(*card);
  }
  return cards;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  if (text.empty()) return pieces;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

}  // namespace cartes
