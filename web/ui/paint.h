#pragma once

#include "ui/rect.h"
#include "ui/theme.h"

namespace cartes::ui {

void fill(Rect box, Color color, float radius = 0);
void outline(Rect box, Color color, float radius, float thickness = 2);
// Runs from the top left to the bottom right; `slant` is 0 for a vertical one.
void gradient(Rect box, Color from, Color to, float radius = 0, float slant = 0);
void disc(ImVec2 center, float radius, Color color);
// A soft light behind the box.
void glow(Rect box, Color color);
// Clockwise from noon.
void ring(ImVec2 center, float radius, float fraction, Color color, float thickness);
void meter(Rect box, float fraction, Color color);

struct Pose {
  ImVec2 pivot{};
  ImVec2 scale{1, 1};
  float angle = 0;
  ImVec2 offset{};
  float opacity = 1;
};

// Applies a pose to all that is drawn while it lives. Touch and semantics keep their rectangles.
class Posed {
 public:
  explicit Posed(const Pose& pose);
  ~Posed();
  Posed(const Posed&) = delete;
  Posed& operator=(const Posed&) = delete;

 private:
  Pose pose_;
  int first_vertex_;
};

// Fades in while rising a little.
Pose arriving(float amount);

}  // namespace cartes::ui
