#include "games/rami/pages/curve.h"

namespace cartes::screens::pages {
namespace {

constexpr float kCurveFace = 26;
constexpr ui::TextStyle kAxisLabel{.size = 12, .color = ui::kMuted, .align = ui::Align::Right};

// Faces whose lines end close together are moved apart.
void draw_line_faces(Rect column, const Curve& curve, const std::vector<float>& ends) {
  const int count = static_cast<int>(ends.size());
  const float side = std::min(kCurveFace, column.h / count);
  std::vector<int> order;
  for (int line = 0; line < count; ++line)
    order.insert(std::ranges::upper_bound(order, ends[line], {}, [&](int other) { return ends[other]; }),
                 line);
  float top = column.y;
  for (int place = 0; place < count; ++place) {
    const CurveLine& line = curve.lines[order[place]];
    top = std::min(std::max(top, ends[order[place]] - side / 2), column.bottom() - side * (count - place));
    const Rect face{column.x, top, side, side};
    ui::disc(face.center(), side / 2, line.color);
    ui::emoji(face.inset(2, 2), line.face);
    top += side;
  }
}

}  // namespace

std::vector<ImVec2> draw_curve(Rect box, const Curve& curve, float grown) {
  ui::report_image(box, curve.description);
  ui::fill(box, ui::kHollow, ui::kRadius);
  box = box.inset(8, 4);
  Rect axis = box.cut_bottom(18);
  const bool has_faces = !curve.lines.front().face.empty();
  const Rect faces = box.cut_right(has_faces ? kCurveFace : 4, 6);
  const Rect labels = box.cut_left(36, 8);
  const Rect plot = box.inset(0, 12);
  const int low = curve.levels.front().first;
  const int span = std::max(1, curve.levels.back().first - low);
  const auto height_of = [&](int value) { return plot.bottom() - plot.h * (value - low) / span; };
  for (const auto& [value, words] : curve.levels) {
    ui::fill({plot.x, height_of(value), plot.w, 1}, ui::faded(ui::kWhite, 0.2F));
    ui::label({labels.x, height_of(value) - 9, labels.w, 18}, words, kAxisLabel);
  }
  axis = {plot.x, axis.y, plot.w, axis.h};
  ui::label(axis.column(1, 2, 4), curve.last_label, kAxisLabel);
  ui::label(axis.column(0, 2, 4), curve.first_label,
            {.size = 12, .color = ui::kMuted, .align = ui::Align::Left});

  std::vector<ImVec2> points;
  std::vector<float> ends(curve.lines.size());
  for (auto index = curve.lines.size(); index-- > 0;) {
    const CurveLine& line = curve.lines[index];
    const int steps = static_cast<int>(line.values.size()) - 1;
    points.clear();
    for (int step = 0; step <= steps; ++step) {
      points.emplace_back(plot.x + plot.w * step / steps,
                          ui::mix(height_of(low), height_of(line.values[step]), grown));
      if (has_faces && steps <= 20) ui::disc(points.back(), 3.5F, line.color);
    }
    ui::polyline(points, line.color, 2.5F);
    ends[index] = points.back().y;
  }
  if (has_faces) draw_line_faces(faces, curve, ends);
  return points;
}

}  // namespace cartes::screens::pages
