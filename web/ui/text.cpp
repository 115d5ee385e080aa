#include "ui/text.h"

#include <cmath>
#include <string>
#include <unordered_map>
#include <vector>

#include "cards/notation.h"
#include "platform/bridge.h"
#include "ui/atlas.h"
#include "ui/frame.h"
#include "ui/hash.h"
#include "ui/semantics.h"

namespace cartes::ui {
namespace {

constexpr float kLargeText = 1.2F;
constexpr float kSmallestSize = 11;
constexpr float kUnbounded = 1e5F;
// A line may be narrowed this much and still read well.
constexpr float kTightest = 0.7F;
constexpr std::size_t kRememberedLayouts = 600;

struct Line {
  std::string text;
  float width;
};

struct Layout {
  std::vector<Line> lines;
  float size = 0;
  float line_height = 0;
  float width = 0;

  float height() const { return line_height * lines.size(); }
  bool fits(float room, float headroom) const { return width <= room + 0.5F && height() <= headroom + 2; }
};

std::unordered_map<std::uint64_t, Layout> layouts;

float preferred_size(const TextStyle& style) {
  return std::round(style.size * (preferences().large_text ? kLargeText : 1));
}

Layout wrap(std::string_view text, bool title, float size, float width) {
  // Fonts are hinted for the size at which they are really drawn.
  const float ratio = display().pixel_ratio;
  const auto measure = [&](std::string_view piece) {
    return static_cast<float>(platform::call("raster.measure", piece, title, size * ratio)) / ratio;
  };
  Layout layout{.size = size, .line_height = size * (title ? 1.14F : 1.27F)};
  for (const std::string_view paragraph : split(text, '\n')) {
    Line line{std::string(paragraph), measure(paragraph)};
    if (line.width > width) {
      line = {};
      for (const std::string_view word : split(paragraph, ' ')) {
        Line longer{line.text + (line.text.empty() ? "" : " ") + std::string(word)};
        longer.width = measure(longer.text);
        if (longer.width > width && !line.text.empty()) {
          layout.lines.push_back(line);
          longer = {std::string(word), measure(word)};
        }
        line = longer;
      }
    }
    layout.lines.push_back(line);
  }
  for (const Line& line : layout.lines) layout.width = std::max(layout.width, line.width);
  return layout;
}

Layout shrink(std::string_view text, bool title, float size, float width, float height) {
  Layout layout = wrap(text, title, size, width);
  while (!layout.fits(width, height) && layout.size > kSmallestSize) {
    layout = wrap(text, title, std::max(kSmallestSize, std::floor(layout.size * 0.94F)), width);
  }
  return layout;
}

const Layout& fit(std::string_view text, bool title, float size, float width, float height) {
  const std::uint64_t key =
      hash_of(text, {size, std::round(width), std::round(height), display().pixel_ratio}, title ? 1 : 0);
  if (const auto known = layouts.find(key); known != layouts.end()) return known->second;
  if (layouts.size() >= kRememberedLayouts) layouts.clear();
  Layout layout = shrink(text, title, size, width, height);
  if (layout.width > width) {
    const Layout broken =
        shrink(platform::call_text("raster.halveLongWords", text), title, size, width, height);
    if (broken.fits(width, height)) layout = broken;
  }
  if (!layout.fits(kUnbounded, height)) layout = wrap(text, title, layout.size, width / kTightest);
  return layouts[key] = layout;
}

void draw_line(const Line& line, ImVec2 center, float width, float size, const TextStyle& style) {
  const float ratio = display().pixel_ratio;
  const float pixels = size * ratio;
  const float room = std::ceil(width * ratio);
  const auto [sprite, is_new] =
      atlas_slot(hash_of(line.text, {pixels, room, style.title ? 1.F : 0.F}, style.color),
                 room + 2 * std::ceil(pixels * 0.12F), std::ceil(pixels * 1.45F));
  if (is_new) {
    platform::call("raster.text", sprite.x, sprite.y, sprite.w, sprite.h, line.text, style.title, pixels,
                   style.color, room + 1);
  }
  draw_sprite(sprite, center, kWhite);
}

}  // namespace

float text_width(std::string_view text, const TextStyle& style) {
  return std::ceil(fit(text, style.title, preferred_size(style), kUnbounded, kUnbounded).width) + 1;
}

float text_height(std::string_view text, const TextStyle& style, float width) {
  return std::ceil(fit(text, style.title, preferred_size(style), width, kUnbounded).height());
}

bool fits(Rect box, std::string_view text, const TextStyle& style) {
  return fit(text, style.title, preferred_size(style), box.w, box.h).fits(box.w / kTightest, box.h);
}

void label(Rect box, std::string_view text, const TextStyle& style) {
  if (text.empty() || !ImGui::IsRectVisible(box.min(), box.max())) return;
  if (box.w <= 0) return report_cut_text(text);
  const Layout& layout = fit(text, style.title, preferred_size(style), box.w, box.h);
  if (!layout.fits(box.w / kTightest, box.h)) report_cut_text(text);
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
  const float size = std::round(style.size * 2) / 2;
  for (const Line& line : fit(text, style.title, size, kUnbounded, kUnbounded).lines) {
    draw_line(line, center, room > 0 ? std::min(room, line.width) : line.width, size, style);
  }
}

}  // namespace cartes::ui
