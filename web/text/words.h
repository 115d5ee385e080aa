#pragma once

#include <vector>

#include "cards/card.h"
#include "people/player.h"
#include "text/messages.h"

// Names, lists and cards, as arguments for messages. Like all of text/ outside a language's folder, this only
// chooses messages, and holds no word itself.
namespace cartes::text {

Text number(int value);
// « Zoé, Malik et Hugo ».
Text listed(const std::vector<Text>& items);
// Items that each stand alone, such as lines or tags.
Text joined(const std::vector<Text>& items, std::string_view separator);
inline constexpr std::string_view kTagSeparator = " · ";
// Keeps a name on one line, and a right-to-left one from reordering the sentence around it.
Text isolated(std::string_view name);
// Up to three names, or « Zoé et 4 autres ».
Text names_in_brief(const std::vector<Player>& players);
// A probability, rounded to 0 or 100 only if it is exactly that.
Text percent(int part, int whole);

// The index in a card's corner: A 2 … 10 V D R.
std::string_view rank_index(int rank);
Text rank_name(int rank);
Text suit_name(Suit suit);
// « 7 de cœur », « dame de pique », « joker ».
Text card_name(Card card);
// « le 7 de cœur », « l’as de pique ».
Text the_card(Card card);
Text card_names(const Cards& cards);
Text the_cards(const Cards& cards);

}  // namespace cartes::text
