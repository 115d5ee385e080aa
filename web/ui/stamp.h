#pragma once

#include <cstdint>

#include "ui/rect.h"

// Keeps the triangles of a drawing that comes back at every frame, such as a card, to copy them.
namespace cartes::ui {

// While `needs_drawing`, whatever is drawn in `box()` before the destructor becomes the stamp. `key` must
// cover all that the drawing depends on, except its place and the display.
class Stamp {
 public:
  Stamp(std::uint64_t key, Rect box);
  ~Stamp();
  Stamp(const Stamp&) = delete;
  Stamp& operator=(const Stamp&) = delete;

  bool needs_drawing() const { return first_vertex_ >= 0; }
  // Moved onto whole device pixels.
  Rect box() const { return box_; }

 private:
  std::uint64_t key_;
  Rect box_;
  int first_vertex_ = -1;
  int first_index_ = 0;
};

// Their sprites have left the atlas.
void forget_stamps();

}  // namespace cartes::ui
