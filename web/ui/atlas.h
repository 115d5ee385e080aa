#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "packing/atlas_packer.h"
#include "ui/rect.h"
#include "ui/theme.h"

// The texture atlas, which holds every text and picture in use. It evicts the least recently drawn.
namespace cartes::ui {

// An area of the atlas, in device pixels. Its one-pixel border is never drawn, so that scaling cannot sample
// a neighbour.
using Sprite = packing::Area;

struct AtlasSlot {
  Sprite sprite;
  // True if the sprite is still blank, so the caller must rasterise into it.
  bool is_new = false;
};

void begin_atlas();
// Whether a sprite of this frame did not fit. If so, the next frame starts from an empty atlas.
bool atlas_overflowed();
AtlasSlot atlas_slot(std::uint64_t key, int width, int height);
// The sprites that a CachedDraw samples, which it must keep in the atlas.
struct SpriteUse {
  int atlas = 0;
  std::vector<std::pair<std::uint64_t, Sprite>> sprites;
};

void begin_sprite_use();
SpriteUse end_sprite_use();
// Marks the sprites as used in this frame. Returns false if one of them has been evicted.
bool mark_used(const SpriteUse& use);

// Draws a sprite aligned on whole device pixels, so that it stays sharp.
void draw_sprite(Sprite sprite, ImVec2 center, float scale = 1);
// Draws a symmetric picture from its top left quarter, which must reach one pixel past each axis of symmetry.
void draw_mirrored_sprite(Sprite quarter, ImVec2 center);

}  // namespace cartes::ui
