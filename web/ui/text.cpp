#include "ui/text.h"

#include <cmath>
#include <string>
#include <unordered_map>
#include <vector>

#include "platform/bridge.h"
#include "typeset/lines.h"
#include "ui/atlas.h"
#include "ui/frame.h"
#include "ui/hash.h"
#include "ui/semantics.h"

namespace cartes::ui {
namespace {

constexpr float kLargeText = 1.2F;
constexpr float kSmallestSize = 11;
// A name shrinks to fit down to this size. After that, its end is cut off instead.
constexpr float kSmallestName = 14;
constexpr float kSmallestNameOnTelevision = 19;
constexpr float kUnbounded = 1e5F;
// A line can be squeezed horizontally to this fraction of its width and still read well.
constexpr float kMinSqueeze = 0.7F;
constexpr std::size_t kCachedLayouts = 600;
constexpr std::size_t kCachedWords = 2000;

using typeset::Line;

struct Layout {
  std::vector<Line> lines;
  float size = 0;
  float line_height = 0;
  float width = 0;

  float height() const { return line_height * lines.size(); }
  bool fits(float room, float headroom) const { return width <= room + 0.5F && height() <= headroom + 2; }
};

std::unordered_map<std::uint64_t, Layout> layouts;
std::unordered_map<std::uint64_t, float> word_widths;

float preferred_size(const TextStyle& style) {
  return rounded(style.size * (preferences().large_text ? kLargeText : 1));
}

float measure(std::string_view word, bool title, float size) {
  // Fonts are hinted for the size at which they are really drawn.
  const float ratio = display().pixel_ratio;
  if (word_widths.size() >= kCachedWords) word_widths.clear();
  const auto [entry, is_new] = word_widths.try_emplace(hash_of(word, {size * ratio}, title ? 1 : 0));
  if (is_new) entry->second = static_cast<float>(platform::call("raster.measure", word, title, size * ratio));
  return entry->second / ratio;
}

Layout wrap(std::string_view text, const TextStyle& style, float size, float width) {
  Layout layout{.size = size, .line_height = size * (style.title ? 1.14F : 1.27F)};
  const typeset::Fill fill = style.align == Align::Center ? typeset::Fill::Even : typeset::Fill::Full;
  layout.lines = typeset::break_lines(
      text, width, fill, [&](std::string_view word) { return measure(word, style.title, size); });
  for (Line& line : layout.lines) {
    if (size > (is_television() ? kSmallestNameOnTelevision : kSmallestName) || line.width <= width ||
        line.text.find(typeset::kNameMark) == std::string::npos)
      continue;
    const float ratio = display().pixel_ratio;
    line.text = platform::call_text("raster.shorten", line.text, style.title, size * ratio, width * ratio);
    line.width = measure(line.text, style.title, size);
  }
  layout.width = typeset::widest(layout.lines);
  return layout;
}

Layout shrink(std::string_view text, const TextStyle& style, float size, float width, float height) {
  Layout layout = wrap(text, style, size, width);
  while (!layout.fits(width, height) && layout.size > kSmallestSize) {
    layout = wrap(text, style, std::max(kSmallestSize, std::floor(layout.size * 0.94F)), width);
  }
  return layout;
}

const Layout& fit(std::string_view text, const TextStyle& style, float size, float width, float height) {
  const std::uint64_t key = hash_of(
      text, {size, rounded(width), rounded(height), display().pixel_ratio, static_cast<float>(style.align)},
      style.title ? 1 : 0);
  if (const auto known = layouts.find(key); known != layouts.end()) return known->second;
  if (layouts.size() >= kCachedLayouts) layouts.clear();
  Layout layout = shrink(text, style, size, width, height);
  if (!layout.fits(kUnbounded, height)) layout = wrap(text, style, layout.size, width / kMinSqueeze);
  return layouts[key] = layout;
}

void draw_line(const Line& line, ImVec2 center, float width, float size, const TextStyle& style) {
  // Huge letters look as sharp at two pixels a point, and at three they would crowd the atlas.
  const float ratio = size > 44 ? std::min(display().pixel_ratio, 2.F) : display().pixel_ratio;
  const float pixels = size * ratio;
  const float room = std::ceil(width * ratio);
  const auto [sprite, is_new] =
      atlas_slot(hash_of(line.text, {pixels, room, style.title ? 1.F : 0.F}, style.color),
                 room + 2 * std::ceil(pixels * 0.12F) + 2, std::ceil(pixels * 1.45F) + 2);
  if (is_new) {
    platform::call("raster.text", sprite.x, sprite.y, sprite.w, sprite.h, line.text, style.title, pixels,
                   style.color, room + 1);
  }
  draw_sprite(sprite, center, display().pixel_ratio / ratio);
}

}  // namespace

float text_width(std::string_view text, const TextStyle& style) {
  return std::ceil(fit(text, style, preferred_size(style), kUnbounded, kUnbounded).width) + 1;
}

float text_height(std::string_view text, const TextStyle& style, float width) {
  return std::ceil(fit(text, style, preferred_size(style), width, kUnbounded).height());
}

bool fits(Rect box, std::string_view text, const TextStyle& style) {
  return fit(text, style, preferred_size(style), box.w, box.h).fits(box.w / kMinSqueeze, box.h);
}

void label(Rect box, std::string_view text, const TextStyle& style) {
  if (text.empty() || !ImGui::IsRectVisible(box.min(), box.max())) return;
  if (box.w <= 0) return report_cut_text(text);
  const Layout& layout = fit(text, style, preferred_size(style), box.w, box.h);
  if (!layout.fits(box.w / kMinSqueeze, box.h)) report_cut_text(text);
  float y = box.center().y - (layout.height() - layout.line_height) / 2;
  for (const Line& line : layout.lines) {
    const float width = std::min(line.width, box.w);
    const float slack = (box.w - width) / 2;
    const float shift = style.align == Align::Left ? -slack : style.align == Align::Right ? slack : 0;
    draw_line(line, {box.center().x + shift, y}, width, layout.size, style);
    y += layout.line_height;
  }
}

void text(Rect box, std::string_view text, const TextStyle& style) {
  label(box, text, style);
  if (!text.empty()) report({.role = Role::Text, .box = box, .label = text});
}

void heading(Rect box, std::string_view text, const TextStyle& style, int level) {
  label(box, text, style);
  report({.role = level == 1 ? Role::Title : Role::Subtitle,
          .box = box,
          .label = text,
          .key = level == 1 ? "title" : ""});
}

void glyph(ImVec2 center, std::string_view text, const TextStyle& style, float room) {
  const float size = rounded(style.size * 2) / 2;
  for (const Line& line : fit(text, style, size, kUnbounded, kUnbounded).lines) {
    draw_line(line, center, room > 0 ? std::min(room, line.width) : line.width, size, style);
  }
}

}  // namespace cartes::ui
