#pragma once

#include <cstdint>
#include <initializer_list>

#include "ui/rect.h"

namespace cartes::ui {

// Repeats the last frame's triangles, so that a part of the screen that stands still costs a copy:
//   if (const CachedDraw still(seed, box, {count}); still.must_paint()) { ... }
// The arguments name all that the painting depends on. It may animate, and is then not kept. It must neither
// clip, nor report a node, nor hold another CachedDraw.
class CachedDraw {
 public:
  CachedDraw(std::uint64_t seed, Rect box, std::initializer_list<float> numbers = {});
  ~CachedDraw();
  CachedDraw(const CachedDraw&) = delete;
  CachedDraw& operator=(const CachedDraw&) = delete;

  bool must_paint() const { return must_paint_; }

 private:
  std::uint64_t key_;
  bool must_paint_ = true;
  int first_vertex_ = 0;
  int first_index_ = 0;
  int wakes_ = 0;
};

// Forgets those that the last frame did without.
void begin_cached_draws();

}  // namespace cartes::ui
