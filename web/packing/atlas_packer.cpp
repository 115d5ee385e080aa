#include "packing/atlas_packer.h"

#include <algorithm>
#include <bit>
#include <span>

namespace cartes::packing {
namespace {

constexpr std::uint64_t kWholeRow = ~std::uint64_t{0};

// First fit: returns the first block of free cells of that size, from the top left.
std::optional<Area> first_hole(std::span<std::uint64_t> rows, Area size) {
  // After this loop, a bit is set only if `size.w` free cells start there.
  for (int reach = 1; reach < size.w; reach *= 2) {
    for (std::uint64_t& row : rows) row &= row >> std::min(reach, size.w - reach);
  }
  for (int top = 0; top + size.h <= std::ssize(rows); ++top) {
    std::uint64_t starts = kWholeRow;
    for (int row = top; row < top + size.h && starts != 0; ++row) starts &= rows[row];
    if (starts != 0) return Area{std::countr_zero(starts), top, size.w, size.h};
  }
  return std::nullopt;
}

}  // namespace

bool overlap(Area one, Area other) {
  return one.x < other.x + other.w && other.x < one.x + one.w && one.y < other.y + other.h &&
         other.y < one.y + one.h;
}

Area AtlasPacker::cells_of(Area area) const {
  const int width = side_ / kColumns;
  const int height = side_ / kRows;
  return {area.x / width, area.y / height, (area.w + width - 1) / width, (area.h + height - 1) / height};
}

AtlasPacker::Cells AtlasPacker::unused_since(std::int64_t frame) const {
  Cells free{};
  std::fill(free.begin() + cells_of({.h = top_}).h, free.end(), kWholeRow);
  for (const auto& [key, entry] : entries_) {
    if (entry.last_frame < frame) continue;
    const Area cells = cells_of(entry.area);
    const std::uint64_t columns = kWholeRow >> (kColumns - cells.w) << cells.x;
    for (int row = cells.y; row < cells.y + cells.h; ++row) free[row] &= ~columns;
  }
  return free;
}

// Tries the empty cells first, then evicts more and more recently used rectangles.
std::optional<Area> AtlasPacker::find_room(int width, int height) const {
  for (std::int64_t age = frame_;; age /= 4) {
    Cells free = unused_since(frame_ - age);
    if (const std::optional<Area> hole = first_hole(free, cells_of({.w = width, .h = height})))
      return Area{hole->x * side_ / kColumns, hole->y * side_ / kRows, width, height};
    if (age == 0) return std::nullopt;
  }
}

std::optional<Area> AtlasPacker::find(std::uint64_t key) {
  const auto known = entries_.find(key);
  if (known == entries_.end()) return std::nullopt;
  known->second.last_frame = frame_;
  return known->second.area;
}

std::optional<AtlasPacker::Place> AtlasPacker::place(std::uint64_t key, int width, int height) {
  if (const std::optional<Area> known = find(key)) return Place{*known};
  if (width > side_) return std::nullopt;
  const std::optional<Area> area = find_room(width, height);
  if (!area) return std::nullopt;
  std::erase_if(entries_, [&](const auto& item) { return overlap(item.second.area, *area); });
  entries_[key] = {*area, frame_};
  return Place{*area, true};
}

}  // namespace cartes::packing
