#include "ui/atlas.h"

#include <imgui_internal.h>

#include <cmath>

#include "platform/bridge.h"
#include "ui/frame.h"

namespace cartes::ui {
namespace {

constexpr int kUsualSide = 2048;
constexpr int kLargeSide = 4096;
// Untextured shapes sample the middle of a white square in the atlas's corner.
constexpr int kWhiteSide = 4;

packing::AtlasPacker packer;
int atlas_side = kUsualSide;
double generation = 0;
int overflows_in_a_row = 0;
bool overflowed = false;
int reset_count = 0;
std::optional<SpriteUse> use_so_far;

// The corners on the screen and those in the atlas are all in device pixels.
void draw_quad(ImVec2 from, ImVec2 to, ImVec2 source_from, ImVec2 source_to) {
  const float ratio = display().pixel_ratio;
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->PrimReserve(6, 4);
  list->PrimRectUV(from / ratio, to / ratio, source_from / atlas_side, source_to / atlas_side, kWhite);
}

ImVec2 on_a_pixel(ImVec2 point) { return {rounded(point.x), rounded(point.y)}; }

}  // namespace

void begin_atlas() {
  overflows_in_a_row = overflowed ? overflows_in_a_row + 1 : 0;
  const double current = platform::call("graphics.generation");
  if (current != generation || overflowed) {
    // Even an emptied atlas could not hold one frame, as on a very large, dense screen, so use a larger one.
    if (overflows_in_a_row > 1) atlas_side = kLargeSide;
    generation = current;
    overflowed = false;
    ++reset_count;
    packer = {atlas_side, kWhiteSide + 2};
    platform::call("graphics.clearAtlas", atlas_side, kWhiteSide);
  }
  packer.begin_frame();
  ImGui::GetDrawListSharedData()->TexUvWhitePixel = ImVec2(kWhiteSide, kWhiteSide) / (2.F * atlas_side);
}

bool atlas_overflowed() { return overflowed; }

AtlasSlot atlas_slot(std::uint64_t key, int width, int height) {
  if (width <= 0 || height <= 0) return {};
  if (const auto place = packer.place(key, width, height)) {
    const std::pair sprite(key, place->area);
    if (use_so_far && std::ranges::count(use_so_far->sprites, sprite) == 0)
      use_so_far->sprites.push_back(sprite);
    return {place->area, place->is_new};
  }
  // A sprite that does not fit even in an empty, large atlas is left out, rather than retried for ever.
  overflowed = overflows_in_a_row < 2;
  return {};
}

void begin_sprite_use() { use_so_far = SpriteUse{reset_count, {}}; }
SpriteUse end_sprite_use() { return *std::exchange(use_so_far, std::nullopt); }

bool mark_used(const SpriteUse& use) {
  return use.atlas == reset_count && std::ranges::all_of(use.sprites, [](const auto& sprite) {
           return packer.find(sprite.first) == sprite.second;
         });
}

void draw_sprite(Sprite sprite, ImVec2 center, float scale) {
  if (sprite.w == 0) return;
  const ImVec2 size(sprite.w, sprite.h);
  const ImVec2 source(sprite.x, sprite.y);
  const ImVec2 corner = on_a_pixel(center * display().pixel_ratio - size * scale / 2);
  const ImVec2 border(1, 1);
  draw_quad(corner + border * scale, corner + (size - border) * scale, source + border,
            source + size - border);
}

void draw_mirrored_sprite(Sprite quarter, ImVec2 center) {
  if (quarter.w == 0) return;
  const ImVec2 size(quarter.w - 2, quarter.h - 2);
  const ImVec2 source(quarter.x + 1, quarter.y + 1);
  const ImVec2 middle = on_a_pixel(center * display().pixel_ratio);
  for (const ImVec2 way : {ImVec2(-1, -1), ImVec2(1, -1), ImVec2(-1, 1), ImVec2(1, 1)})
    draw_quad(middle + size * way, middle, source, source + size);
}

}  // namespace cartes::ui
