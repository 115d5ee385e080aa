#include "app/dialog.h"

namespace cartes::screens {
namespace {

class DialogSheet : public Screen {
 public:
  DialogSheet(App& owner, Dialog content) : Screen(owner, {.is_sheet = true}), content_(std::move(content)) {
    ui::announce(content_.body);
  }

  void draw() override {
    if (content_.is_outdated && content_.is_outdated()) return app.close();
    const ui::TextStyle style{.size = 16, .color = ui::kMuted, .align = ui::Align::Left};
    const int answers = content_.decline.empty() ? 1 : 2;
    const float buttons = stacked(ui::is_landscape() ? 1 : answers);
    Sheet sheet(app, content_.title,
                ui::text_height(content_.body, style, Sheet::content_width()) + 16 + buttons);
    const Rect actions = sheet.body.cut_bottom(buttons, 16);
    ui::text(sheet.body, content_.body, style);
    if (ui::button(answer_box(actions, 0, answers), content_.accept,
                   {.look = content_.destroys ? ui::Look::Danger : ui::Look::Gold})) {
      answer(content_.on_accept);
    }
    if (answers > 1 && ui::button(answer_box(actions, 1, answers), content_.decline))
      answer(content_.on_decline);
  }

 private:
  void answer(const Callback& callback) {
    app.close();
    if (callback) callback();
  }

  Dialog content_;
};

}  // namespace

ScreenPtr dialog(App& app, Dialog content) { return std::make_unique<DialogSheet>(app, std::move(content)); }

}  // namespace cartes::screens
