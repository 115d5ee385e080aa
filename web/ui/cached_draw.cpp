#include "ui/cached_draw.h"

#include <utility>
#include <vector>

#include "ui/atlas.h"
#include "ui/frame.h"
#include "ui/hash.h"
#include "ui/motion.h"
#include "ui/semantics.h"

namespace cartes::ui {
namespace {

struct Entry {
  std::uint64_t key = 0;
  std::vector<ImDrawVert> vertices;
  std::vector<ImDrawIdx> indices;
  // The vertex offset that `indices` are currently based on.
  int first_vertex = 0;
  SpriteUse sprites;
  bool seen = true;
};

std::vector<Entry> cache;

std::uint64_t with_draw_state(std::uint64_t key, Rect box) {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 from = list.GetClipRectMin();
  const ImVec2 to = list.GetClipRectMax();
  const int looks = (preferences().four_colours ? 1 : 0) + (preferences().large_text ? 2 : 0);
  return hash_of({},
                 {box.x, box.y, box.w, box.h, from.x, from.y, to.x, to.y, display().pixel_ratio,
                  static_cast<float>(looks)},
                 key);
}

void repeat(Entry& entry) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const int first = list.VtxBuffer.Size;
  const int vertices = static_cast<int>(entry.vertices.size());
  const int indices = static_cast<int>(entry.indices.size());
  if (const int shift = first - std::exchange(entry.first_vertex, first); shift != 0) {
    for (ImDrawIdx& index : entry.indices) index = static_cast<ImDrawIdx>(index + shift);
  }
  list.PrimReserve(indices, vertices);
  list._VtxWritePtr = std::ranges::copy(entry.vertices, list._VtxWritePtr).out;
  list._IdxWritePtr = std::ranges::copy(entry.indices, list._IdxWritePtr).out;
  list._VtxCurrentIdx += vertices;
  entry.seen = true;
}

}  // namespace

CachedDraw::CachedDraw(std::uint64_t seed, Rect box, std::initializer_list<float> numbers)
    : key_(with_draw_state(hash_of({}, numbers, seed), box)) {
  if (const auto entry = std::ranges::find(cache, key_, &Entry::key); entry != cache.end()) {
    must_paint_ = !mark_used(entry->sprites);
    if (!must_paint_) {
      repeat(*entry);
      return;
    }
    cache.erase(entry);
  }
  first_vertex_ = ImGui::GetWindowDrawList()->VtxBuffer.Size;
  first_index_ = ImGui::GetWindowDrawList()->IdxBuffer.Size;
  wakes_ = count_wakes();
  begin_sprite_use();
}

CachedDraw::~CachedDraw() {
  if (!must_paint_) return;
  SpriteUse sprites = end_sprite_use();
  if (count_wakes() != wakes_ || has_cut_text() || atlas_overflowed()) return;
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  cache.push_back({key_,
                   {list.VtxBuffer.begin() + first_vertex_, list.VtxBuffer.end()},
                   {list.IdxBuffer.begin() + first_index_, list.IdxBuffer.end()},
                   first_vertex_,
                   std::move(sprites)});
}

void begin_cached_draws() {
  std::erase_if(cache, [](const Entry& entry) { return !entry.seen; });
  for (Entry& entry : cache) entry.seen = false;
}

}  // namespace cartes::ui
