#include "ui/art.h"

#include <array>
#include <cmath>

#include "platform/bridge.h"
#include "ui/atlas.h"
#include "ui/frame.h"
#include "ui/hash.h"

namespace cartes::ui {
namespace {

// In the order of Icon.
constexpr std::array<std::string_view, 13> kIcons{
    "ink 2.4|M15 5l-7 7 7 7",
    "ink 2.4|M9 5l7 7-7 7",
    "ink 2.4|M5 15l7-7 7 7",
    "ink 2.4|M5 9l7 7 7-7",
    "ink 2.2|M6 6l12 12M18 6 6 18",
    "ink 3|M5 12.5l5 5 9-11",
    "ink 2|M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "ink 3|M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
    "ink 2.4|M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.6 1-2.5 1.6-2.5 3.3;ink 3|M12 20h.1",
    "ink 2|M1.5 12Q12-2 22.5 12Q12 26 1.5 12zM12 9a3 3 0 1 0 .01 0M4 21 20 3",
    "ink 2|M9 4a3.5 3.5 0 1 0 .01 0M2 20q0-6 7-6t7 6M16 4.5a3.4 3.4 0 0 1 0 6M19 14.5q3 1.5 3 5.5",
    "ink 2.2|M4 6h.1M9 6h11M4 12h.1M9 12h11M4 18h.1M9 18h11",
    "ink 3.4|M8 5v14M16 5v14",
};

// In device pixels. A symmetric picture wider than this is stored as one quarter and drawn four times,
// mirrored, to save room in the atlas.
constexpr float kMirroredWidth = 256;

}  // namespace

void draw_art(const Art& art, Rect box, Color ink) {
  const float ratio = display().pixel_ratio;
  const bool mirrored = art.symmetric && box.w * ratio > kMirroredWidth;
  const auto pixels = [&](float length) {
    return mirrored ? 2 * rounded(length * ratio / 2) : rounded(length * ratio);
  };
  const float width = pixels(box.w);
  const float height = pixels(box.h);
  const float margin = std::ceil(art.margin * width / art.width) + 2;
  const auto with_margin = [&](float length) {
    return mirrored ? margin + length / 2 + 1 : length + 2 * margin;
  };
  // The layers are string constants, so their address can serve as the picture's key in the atlas.
  const auto address = reinterpret_cast<std::uintptr_t>(art.layers.data());
  const auto [sprite, is_new] =
      atlas_slot(hash_of({}, {width, height, mirrored ? 1.F : 0.F}, std::uint64_t{ink} << 32 | address),
                 with_margin(width), with_margin(height));
  if (is_new) {
    platform::call("raster.art", sprite.x, sprite.y, sprite.w, sprite.h, art.layers, width / art.width,
                   height / art.height, margin, ink);
  }
  if (mirrored) return draw_mirrored_sprite(sprite, box.center());
  draw_sprite(sprite, box.center());
}

void draw_icon(Icon icon, Rect box, Color color) {
  draw_art({kIcons.at(static_cast<std::size_t>(icon)), 24, 24}, box, color);
}

}  // namespace cartes::ui
