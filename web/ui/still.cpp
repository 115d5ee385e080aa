#include "ui/still.h"

#include <utility>
#include <vector>

#include "ui/atlas.h"
#include "ui/frame.h"
#include "ui/hash.h"
#include "ui/motion.h"
#include "ui/semantics.h"

namespace cartes::ui {
namespace {

struct Kept {
  std::uint64_t key = 0;
  std::vector<ImDrawVert> vertices;
  std::vector<ImDrawIdx> indices;
  // What the indices count from.
  int first_vertex = 0;
  SpriteUse sprites;
  bool seen = true;
};

std::vector<Kept> stills;

std::uint64_t with_surroundings(std::uint64_t key, Rect box) {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 from = list.GetClipRectMin();
  const ImVec2 to = list.GetClipRectMax();
  const int looks = (preferences().four_colours ? 1 : 0) + (preferences().large_text ? 2 : 0);
  return hash_of({},
                 {box.x, box.y, box.w, box.h, from.x, from.y, to.x, to.y, display().pixel_ratio,
                  static_cast<float>(looks)},
                 key);
}

void repeat(Kept& kept) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const int first = list.VtxBuffer.Size;
  const int vertices = static_cast<int>(kept.vertices.size());
  const int indices = static_cast<int>(kept.indices.size());
  if (const int shift = first - std::exchange(kept.first_vertex, first); shift != 0) {
    for (ImDrawIdx& index : kept.indices) index = static_cast<ImDrawIdx>(index + shift);
  }
  list.PrimReserve(indices, vertices);
  list._VtxWritePtr = std::ranges::copy(kept.vertices, list._VtxWritePtr).out;
  list._IdxWritePtr = std::ranges::copy(kept.indices, list._IdxWritePtr).out;
  list._VtxCurrentIdx += vertices;
  kept.seen = true;
}

}  // namespace

Still::Still(std::uint64_t seed, Rect box, std::initializer_list<float> numbers)
    : key_(with_surroundings(hash_of({}, numbers, seed), box)) {
  if (const auto kept = std::ranges::find(stills, key_, &Kept::key); kept != stills.end()) {
    must_paint_ = !use_again(kept->sprites);
    if (!must_paint_) {
      repeat(*kept);
      return;
    }
    stills.erase(kept);
  }
  first_vertex_ = ImGui::GetWindowDrawList()->VtxBuffer.Size;
  first_index_ = ImGui::GetWindowDrawList()->IdxBuffer.Size;
  wakes_ = count_wakes();
  begin_sprite_use();
}

Still::~Still() {
  if (!must_paint_) return;
  SpriteUse sprites = end_sprite_use();
  if (count_wakes() != wakes_ || has_cut_text() || atlas_overflowed()) return;
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  stills.push_back({key_,
                    {list.VtxBuffer.begin() + first_vertex_, list.VtxBuffer.end()},
                    {list.IdxBuffer.begin() + first_index_, list.IdxBuffer.end()},
                    first_vertex_,
                    std::move(sprites)});
}

void begin_stills() {
  std::erase_if(stills, [](const Kept& kept) { return !kept.seen; });
  for (Kept& kept : stills) kept.seen = false;
}

}  // namespace cartes::ui
