#pragma once

#include <optional>
#include <string_view>

#include "cards/card.h"
#include "ui/rect.h"
#include "ui/theme.h"

namespace cartes::ui {

// The aspect ratio of a card: its height over its width.
inline constexpr float kCardShape = 1.4F;

// The share of a card's width that its corner index (rank and suit) needs.
inline constexpr float kIndexWidth = 0.44F;

inline Rect card_box(ImVec2 center, float width) { return Rect::around(center, width, width * kCardShape); }

// What a joker on the table replaces; in a set, only the rank is known.
struct JokerRole {
  int rank = 0;
  std::optional<Suit> suit;
};

Color suit_color(Suit suit);
void draw_pip(Suit suit, Rect box, Color color);

void draw_card(Rect box, Card card, JokerRole joker_role = {});
// Draws the simple face, with one large corner index, for cards that overlap. `uncovered` is the share of its
// width and of its height, from the top left, that no other card hides.
void draw_hand_card(Rect box, Card card, JokerRole joker_role = {}, ImVec2 uncovered = {1, 1});
void draw_card_back(Rect box);
// `turned` goes from 0, face down, to 1, face up.
void draw_flipping_card(Rect box, Card card, float turned);
void draw_empty_place(Rect box);
void outline_card(Rect box, Color color);

}  // namespace cartes::ui
