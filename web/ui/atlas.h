#pragma once

#include <cstdint>

#include "ui/rect.h"
#include "ui/theme.h"

// One texture of fixed size holds every text and picture in use. When it fills up, it starts again.
namespace cartes::ui {

// In device pixels.
struct Sprite {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
};

struct AtlasSlot {
  Sprite sprite;
  // The caller must rasterise into it.
  bool is_new = false;
};

void begin_atlas();
bool atlas_overflowed();
AtlasSlot atlas_slot(std::uint64_t key, int width, int height);
// On whole device pixels, so that it stays sharp.
void draw_sprite(Sprite sprite, ImVec2 center);

}  // namespace cartes::ui
