#pragma once

#include <span>

#include "ui/rect.h"
#include "ui/theme.h"

namespace cartes::ui {

void fill(Rect box, Color color, float radius = 0);
void outline(Rect box, Color color, float radius, float thickness = 2);
// The colour runs from top to bottom, and also from left to right when `slant` is above 0.
void gradient(Rect box, Color from, Color to, float radius = 0, float slant = 0);
void disc(ImVec2 center, float radius, Color color);
// Draws a radial glow behind the box.
void glow(Rect box, Color color);
// Draws `fraction` of a circle, clockwise from the top.
void ring(ImVec2 center, float radius, float fraction, Color color, float thickness);
void polyline(std::span<const ImVec2> points, Color color, float thickness);
void progress_bar(Rect box, float fraction, Color color);

struct Transform {
  ImVec2 pivot{};
  ImVec2 scale{1, 1};
  float angle = 0;
  ImVec2 offset{};
  float opacity = 1;
};

// Moves, scales, turns and fades all that is drawn during this object's lifetime. The rectangles used for
// touch and for screen readers do not move.
class ScopedTransform {
 public:
  explicit ScopedTransform(const Transform& transform);
  ~ScopedTransform();
  ScopedTransform(const ScopedTransform&) = delete;
  ScopedTransform& operator=(const ScopedTransform&) = delete;

 private:
  Transform transform_;
  int first_vertex_;
};

// Fades something in while it rises a little, as `amount` goes from 0 to 1.
Transform fade_in(float amount);

}  // namespace cartes::ui
