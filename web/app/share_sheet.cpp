#include "app/page.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

class ShareSheet : public Screen {
 public:
  ShareSheet(App& owner, bool copied)
      : Screen(owner, {.is_sheet = true}), copied_(copied), words_(text::share_advice(copied)) {
    ui::announce(words_);
  }
  ~ShareSheet() override { platform::share::place(0, 0, 0, 0); }

  void draw() override {
    constexpr float kPictureHeight = 360;
    const ui::TextStyle style{.size = 15, .color = ui::kMuted, .align = ui::Align::Left};
    const float words_height = ui::text_height(words_, style, Sheet::content_width());
    Sheet sheet(app, copied_ ? text::result_copied() : text::share_result(),
                kPictureHeight + words_height + kButtonHeight + 2 * kGap);
    Rect side = ui::is_landscape() ? sheet.body.cut_right(sheet.body.w / 2, 16)
                                   : sheet.body.cut_bottom(words_height + kGap + kButtonHeight, kGap);
    const Rect picture = ui::is_covered() ? Rect{} : sheet.body;
    platform::share::place(picture.x, picture.y, picture.w, picture.h);
    const Rect button = side.cut_bottom(kButtonHeight, kGap);
    ui::text(side, words_, style);
    if (!ui::main_button(button, text::download_picture())) return;
    platform::share::download();
    ui::guard_against_double_tap();
  }

 private:
  bool copied_;
  std::string words_;
};

}  // namespace

ScreenPtr share_sheet(App& app, bool copied) { return std::make_unique<ShareSheet>(app, copied); }

}  // namespace cartes::screens
