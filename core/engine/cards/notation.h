#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.h"

// A card is written as a rank of A23456789TJQK and a suit of SHDC; a joker is JK.
namespace cartes {

std::string to_text(Card card);
std::string to_text(std::span<const Card> cards, char separator = ' ');
std::optional<Card> parse_card(std::string_view text);
// An empty text is an empty list.
std::optional<Cards> parse_cards(std::string_view text, char separator = ' ');

// Empty pieces are kept ("a,,b" gives three), but an empty text gives no piece at all.
std::vector<std::string_view> split(std::string_view text, char separator);
// The words that one or more spaces separate.
std::vector<std::string_view> words_of(std::string_view text);

}  // namespace cartes
