#pragma once

#include <cstdint>
#include <initializer_list>

#include "ui/rect.h"

namespace cartes::ui {

// Caches the triangles of a part of the screen, so that drawing it again unchanged costs only a copy:
//   if (const CachedDraw cached(seed, box, {count}); cached.must_paint()) { ... }
// The arguments are the cache key, and must cover all that the painting depends on. A painting that animates
// is not cached. It must not clip, report a node, or contain another CachedDraw.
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

// Drops the cache entries that the last frame did not use.
void begin_cached_draws();

}  // namespace cartes::ui
