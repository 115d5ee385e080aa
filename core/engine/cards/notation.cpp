#include "cards/notation.h"

namespace cartes {
namespace {

constexpr std::string_view kRankLetters = "A23456789TJQK";
constexpr std::string_view kSuitLetters = "SHDC";
constexpr std::string_view kJokerText = "JK";

}  // namespace

std::string to_text(Card card) {
  if (card.is_joker()) return std::string(kJokerText);
  return {kRankLetters[card.rank() - 1], kSuitLetters[static_cast<int>(card.suit())]};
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
  const auto rank = kRankLetters.find(text[0]);
  const auto suit = kSuitLetters.find(text[1]);
  if (rank == std::string_view::npos || suit == std::string_view::npos) return std::nullopt;
  return Card(static_cast<int>(rank) + 1, kSuits[suit]);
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

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words = split(text, ' ');
  std::erase(words, std::string_view());
  return words;
}

}  // namespace cartes
