#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace cartes::ui {

// A rectangle in CSS pixels. Layouts use the "RectCut" method: they cut pieces off a rectangle.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(ImVec2 center, float width, float height) {
    return {center.x - width / 2, center.y - height / 2, width, height};
  }

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  ImVec2 min() const { return {x, y}; }
  ImVec2 max() const { return {right(), bottom()}; }
  ImVec2 center() const { return {x + w / 2, y + h / 2}; }
  bool contains(ImVec2 point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
  Rect centered(float width, float height) const { return around(center(), width, height); }
  Rect at_most(float width, float height) const { return centered(std::min(w, width), std::min(h, height)); }

  Rect column(int index, int count, float gap) const {
    const float step = (w + gap) / count;
    return {x + step * index, y, step - gap, h};
  }
  Rect row(int index, int count, float gap) const {
    const float step = (h + gap) / count;
    return {x, y + step * index, w, step - gap};
  }

  Rect cut_top(float height, float gap = 0) {
    const Rect piece{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return piece;
  }
  Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  Rect cut_left(float width, float gap = 0) {
    const Rect piece{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return piece;
  }
  Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }

  bool operator==(const Rect&) const = default;
};

// Wasm has an instruction for floor, and none for std::round.
inline float rounded(float value) { return std::floor(value + 0.5F); }

inline float mix(float from, float to, float amount) { return from + (to - from) * amount; }

inline Rect mix(Rect from, Rect to, float amount) {
  return {mix(from.x, to.x, amount), mix(from.y, to.y, amount), mix(from.w, to.w, amount),
          mix(from.h, to.h, amount)};
}

}  // namespace cartes::ui
