#include <cmath>

#include "app/room/room_session.h"
#include "platform/rooms.h"

namespace cartes::screens::rooms {
namespace {

class QrSheet : public Screen {
 public:
  QrSheet(App& owner, const std::string& code)
      : Screen(owner, {.is_sheet = true}),
        modules_(platform::rooms::qr_code(code)),
        link_(platform::rooms::link(code)) {}

  void draw() override {
    Sheet sheet(app, text::qr_code_title(), Sheet::content_width() + 40);
    ui::report_image(sheet.body, text::qr_code_of(link_));
    ui::label(sheet.body.cut_bottom(36, 4), link_, {.size = 15, .color = ui::kMuted});
    const float side = std::min(sheet.body.w, sheet.body.h);
    draw_qr_code(sheet.body.centered(side, side), modules_);
  }

 private:
  std::string modules_;
  std::string link_;
};

}  // namespace

void draw_qr_code(Rect box, std::string_view modules) {
  constexpr int kQuietModules = 3;
  const int side = static_cast<int>(std::lround(std::sqrt(modules.size())));
  // Whole device pixels, so that no seam shows between two modules.
  const float ratio = ui::display().pixel_ratio;
  const float step = std::floor(box.w * ratio / (side + 2 * kQuietModules)) / ratio;
  const Rect square = box.centered(step * side, step * side);
  const ImVec2 corner{std::round(square.x * ratio) / ratio, std::round(square.y * ratio) / ratio};
  ui::fill(box, ui::kWhite, 12);
  for (int index = 0; index < std::ssize(modules); ++index) {
    const std::div_t place = std::div(index, side);
    if (modules[index] == '1')
      ui::fill({corner.x + place.rem * step, corner.y + place.quot * step, step, step}, ui::kBlack);
  }
}

ScreenPtr qr_sheet(App& app, const std::string& code) { return std::make_unique<QrSheet>(app, code); }

}  // namespace cartes::screens::rooms
