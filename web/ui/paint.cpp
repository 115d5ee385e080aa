#include "ui/paint.h"

#include <imgui_internal.h>

#include <array>
#include <cmath>

namespace cartes::ui {
namespace {
ImDrawList& list() { return *ImGui::GetWindowDrawList(); }
}  // namespace

void fill(Rect box, Color color, float radius) { list().AddRectFilled(box.min(), box.max(), color, radius); }

void outline(Rect box, Color color, float radius, float thickness) {
  const Rect line = box.inset(thickness / 2, thickness / 2);
  list().PathRect(line.min(), line.max(), radius - thickness / 2);
  list().PathStroke(color, ImDrawFlags_Closed, thickness);
}

void gradient(Rect box, Color from, Color to, float radius, float slant) {
  const int first = list().VtxBuffer.Size;
  fill(box, kWhite, radius);
  ImGui::ShadeVertsLinearColorGradientKeepAlpha(&list(), first, list().VtxBuffer.Size, box.min(),
                                                {box.x + box.w * slant, box.bottom()}, from, to);
}

void disc(ImVec2 center, float radius, Color color) { list().AddCircleFilled(center, radius, color); }

void glow(Rect box, Color color) {
  constexpr int kRays = 32;
  constexpr int kRings = 8;
  static const std::array<ImVec2, kRays> kDirections = [] {
    std::array<ImVec2, kRays> all;
    for (int ray = 0; ray < kRays; ++ray)
      all[ray] = {std::cos(2 * IM_PI * ray / kRays), std::sin(2 * IM_PI * ray / kRays)};
    return all;
  }();
  ImDrawList& mesh = list();
  const ImVec2 center = box.center();
  mesh.PrimReserve(6 * kRays * kRings, kRays * (kRings + 1));
  const unsigned first = mesh._VtxCurrentIdx;
  for (int level = 0; level <= kRings; ++level) {
    const float reach = static_cast<float>(level) / kRings;
    const Color shade = faded(color, 1 - reach * reach * (3 - 2 * reach));
    for (int ray = 0; ray < kRays; ++ray) {
      mesh.PrimWriteVtx(center + kDirections[ray] * ImVec2(box.w * reach, box.h * reach),
                        mesh._Data->TexUvWhitePixel, shade);
      if (level == kRings) continue;
      const unsigned here = first + level * kRays + ray;
      const unsigned next = first + level * kRays + (ray + 1) % kRays;
      for (const unsigned index : {here, next, next + kRays, here, next + kRays, here + kRays})
        mesh.PrimWriteIdx(index);
    }
  }
}

void ring(ImVec2 center, float radius, float fraction, Color color, float thickness) {
  if (fraction <= 0) return;
  list().PathArcTo(center, radius, -IM_PI / 2, IM_PI * (2 * fraction - 0.5F), 40);
  list().PathStroke(color, ImDrawFlags_None, thickness);
}

void polyline(std::span<const ImVec2> points, Color color, float thickness) {
  list().AddPolyline(points.data(), static_cast<int>(points.size()), color, ImDrawFlags_None, thickness);
}

void progress_bar(Rect box, float fraction, Color color) {
  fill(box, kPanel, box.h / 2);
  if (fraction > 0) fill({box.x, box.y, std::max(box.h, box.w * fraction), box.h}, color, box.h / 2);
}

ScopedTransform::ScopedTransform(const Transform& transform)
    : transform_(transform), first_vertex_(list().VtxBuffer.Size) {}

ScopedTransform::~ScopedTransform() {
  const bool moves =
      transform_.angle != 0 || transform_.scale != ImVec2(1, 1) || transform_.offset != ImVec2();
  if (!moves && transform_.opacity >= 1) return;
  const float cosine = std::cos(transform_.angle);
  const float sine = std::sin(transform_.angle);
  const float opacity = std::clamp(transform_.opacity, 0.F, 1.F);
  ImVector<ImDrawVert>& vertices = list().VtxBuffer;
  for (int index = first_vertex_; index < vertices.Size; ++index) {
    ImDrawVert& vertex = vertices[index];
    vertex.pos = ImRotate((vertex.pos - transform_.pivot) * transform_.scale, cosine, sine) +
                 transform_.pivot + transform_.offset;
    vertex.col = faded(vertex.col, opacity);
  }
}

Transform fade_in(float amount) { return {.offset = {0, (1 - amount) * 14}, .opacity = amount}; }

}  // namespace cartes::ui
