#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>

namespace cartes::packing {

struct Area {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  bool operator==(const Area&) const = default;
};

// Packs rectangles on a grid of cells inside a square. When it is full, it evicts the least recently used,
// which stb_rect_pack cannot do. A rectangle used in the current frame is never evicted.
class AtlasPacker {
 public:
  struct Place {
    Area area;
    // True if the area was just allocated, so the caller has yet to draw into it.
    bool is_new = false;
  };

  AtlasPacker() = default;
  // `side` is a multiple of 256. The pixels above `top` are left alone.
  AtlasPacker(int side, int top) : side_(side), top_(top) {}

  void begin_frame() { ++frame_; }
  // The area for `key`, which then counts as used in this frame.
  std::optional<Area> find(std::uint64_t key);
  // Finds or allocates an area of at least a pixel. Returns nothing if the current frame's areas leave no
  // room.
  std::optional<Place> place(std::uint64_t key, int width, int height);

 private:
  // A row of cells is one 64-bit word, with a bit for each cell.
  static constexpr int kColumns = 64;
  static constexpr int kRows = 256;
  using Cells = std::array<std::uint64_t, kRows>;

  struct Entry {
    Area area;
    std::int64_t last_frame;
  };

  Area cells_of(Area area) const;
  Cells unused_since(std::int64_t frame) const;
  std::optional<Area> find_room(int width, int height) const;

  int side_ = 0;
  int top_ = 0;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::int64_t frame_ = 1;
};

bool overlap(Area one, Area other);

}  // namespace cartes::packing
