#include "ui/stamp.h"

#include <cmath>
#include <unordered_map>
#include <vector>

#include "ui/frame.h"
#include "ui/hash.h"

namespace cartes::ui {
namespace {

constexpr std::size_t kRememberedStamps = 400;

// From the corner of its box, and from its first vertex.
struct Mesh {
  std::vector<ImDrawVert> vertices;
  std::vector<ImDrawIdx> indices;
};

std::unordered_map<std::uint64_t, Mesh> meshes;

}  // namespace

Stamp::Stamp(std::uint64_t key, Rect box) : box_(box) {
  const float ratio = display().pixel_ratio;
  key_ = hash_of({}, {box.w, box.h, ratio}, key);
  box_.x = std::round(box.x * ratio) / ratio;
  box_.y = std::round(box.y * ratio) / ratio;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto known = meshes.find(key_);
  if (known == meshes.end()) {
    first_vertex_ = list.VtxBuffer.Size;
    first_index_ = list.IdxBuffer.Size;
    return;
  }
  const Mesh& mesh = known->second;
  list.PrimReserve(static_cast<int>(mesh.indices.size()), static_cast<int>(mesh.vertices.size()));
  for (const ImDrawIdx index : mesh.indices) list.PrimWriteIdx(list._VtxCurrentIdx + index);
  for (const ImDrawVert& vertex : mesh.vertices)
    list.PrimWriteVtx(vertex.pos + box_.min(), vertex.uv, vertex.col);
}

Stamp::~Stamp() {
  if (!needs_drawing()) return;
  if (meshes.size() >= kRememberedStamps) meshes.clear();
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  Mesh& mesh = meshes[key_];
  mesh.vertices.assign(list.VtxBuffer.begin() + first_vertex_, list.VtxBuffer.end());
  mesh.indices.assign(list.IdxBuffer.begin() + first_index_, list.IdxBuffer.end());
  for (ImDrawVert& vertex : mesh.vertices) vertex.pos -= box_.min();
  for (ImDrawIdx& index : mesh.indices) index -= first_vertex_;
}

void forget_stamps() { meshes.clear(); }

}  // namespace cartes::ui
