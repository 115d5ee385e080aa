#pragma once

#include <string_view>

#include "ui/rect.h"
#include "ui/theme.h"

namespace cartes::ui {

// Vector art, rasterised at the size where it is drawn. Layers are separated by ';', and each is
// "colour [stroke-width [blur]]|SVG path". The colour "ink" is the caller's; "clip" masks what follows.
// "place x y radians scale ink|" starts a part of its own, with its origin there.
struct Art {
  std::string_view layers;
  float width = 100;
  float height = 100;
  // Room for what is drawn outside the box, such as a shadow, in the art's own units.
  float margin = 0;
  // Whether the picture is its own mirror image, both left to right and top to bottom.
  bool symmetric = false;
};

void draw_art(const Art& art, Rect box, Color ink = kText);

enum class Icon { Back, Forward, Up, Down, Close, Check, Grid, Grip, Help, Hide, People, Log, Pause };

void draw_icon(Icon icon, Rect box, Color color = kText);

}  // namespace cartes::ui
