#pragma once

#include <string_view>

#include "text/messages.h"
#include "ui/theme.h"

namespace cartes::screens {

// GameTraits::id. It must outlive whatever holds it, as a tile's and a game's own do.
using GameId = std::string_view;

// A game on the home screen. It is all that is known of a game before its code has come, and the
// page's early home screen is made from it too.
struct TileLook {
  GameId id;
  text::Phrase name;
  text::Phrase about;
  // The subtitle in the menu of tutorials.
  text::Phrase tutorial_length;
  // When someone who enters a room in mid-game will play.
  text::Phrase joining;
  const ui::Theme* theme;
  ui::Color top;
  ui::Color bottom;
  // The cards pictured on the tile, in notation.
  std::string_view cards;
};

}  // namespace cartes::screens
