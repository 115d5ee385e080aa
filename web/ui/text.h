#pragma once

#include <string_view>

#include "ui/rect.h"
#include "ui/theme.h"

namespace cartes::ui {

enum class Align { Center, Left, Right };

struct TextStyle {
  float size = 17;
  Color color = kText;
  Align align = Align::Center;
  bool title = false;
};

float text_width(std::string_view text, const TextStyle& style);
float text_height(std::string_view text, const TextStyle& style, float width);

// Whether label() could show the whole text in this box.
bool fits(Rect box, std::string_view text, const TextStyle& style);

// Paints the text, wrapped and shrunk to fit the box.
void label(Rect box, std::string_view text, const TextStyle& style = {});
// Like label(), and also reports the text to screen readers.
void text(Rect box, std::string_view text, const TextStyle& style = {});
void heading(Rect box, std::string_view text, const TextStyle& style, int level = 1);
// Paints an emoji or a card's index on one line at exactly `style.size`, ignoring the large-text setting.
void glyph(ImVec2 center, std::string_view text, const TextStyle& style, float room = 0);

}  // namespace cartes::ui
