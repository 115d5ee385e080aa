#include "ui/atlas.h"

#include <cmath>
#include <unordered_map>
#include <vector>

#include "platform/bridge.h"
#include "ui/frame.h"

namespace cartes::ui {
namespace {

constexpr int kWhiteCorner = 6;

struct Shelf {
  int y;
  int height;
  int used;
};

std::unordered_map<std::uint64_t, Sprite> sprites;
std::vector<Shelf> shelves;
int side = 0;
double generation = 0;
int overflows_in_a_row = 0;
bool overflowed = false;

Shelf* shelf_for(int width, int height) {
  for (Shelf& shelf : shelves) {
    const bool snug = height <= shelf.height && shelf.height <= height + height / 3 + 4;
    if (snug && shelf.used + width <= side) return &shelf;
  }
  const int top = shelves.empty() ? kWhiteCorner : shelves.back().y + shelves.back().height;
  if (top + height > side || width > side) return nullptr;
  return &shelves.emplace_back(top, height, 0);
}

}  // namespace

void begin_atlas() {
  overflows_in_a_row = overflowed ? overflows_in_a_row + 1 : 0;
  const double current = platform::call("graphics.generation");
  if (current == generation && !overflowed) return;
  // Only a very large, dense screen needs more than the smaller size for a single frame.
  side = overflows_in_a_row > 1 ? 4096 : std::max(side, 2048);
  generation = current;
  overflowed = false;
  sprites.clear();
  shelves.clear();
  platform::call("graphics.clearAtlas", side);
}

bool atlas_overflowed() { return overflowed; }

AtlasSlot atlas_slot(std::uint64_t key, int width, int height) {
  if (const auto known = sprites.find(key); known != sprites.end()) return {known->second};
  if (width <= 0 || height <= 0) return {};
  Shelf* shelf = shelf_for(width + 1, height + 1);
  if (shelf == nullptr) {
    // What cannot fit even then is left out, rather than tried for ever.
    overflowed = overflows_in_a_row < 2;
    return {};
  }
  const Sprite sprite{shelf->used, shelf->y, width, height};
  shelf->used += width + 1;
  sprites.emplace(key, sprite);
  return {sprite, true};
}

void draw_sprite(Sprite sprite, ImVec2 center) {
  if (sprite.w == 0) return;
  const float ratio = display().pixel_ratio;
  const ImVec2 size(sprite.w, sprite.h);
  const ImVec2 source(sprite.x, sprite.y);
  const ImVec2 corner(std::round(center.x * ratio - size.x / 2), std::round(center.y * ratio - size.y / 2));
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->PrimReserve(6, 4);
  list->PrimRectUV(corner / ratio, (corner + size) / ratio, source / side, (source + size) / side, kWhite);
}

}  // namespace cartes::ui
