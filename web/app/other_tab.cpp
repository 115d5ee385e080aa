#include "app/game_tile.h"

namespace cartes::screens {
namespace {

class OtherTab : public Screen {
 public:
  explicit OtherTab(App& owner) : Screen(owner, {.theme = &ui::kNight}) {}

  void draw() override {
    Rect area = ui::safe_area().at_most(420, 400);
    const Rect action = area.cut_bottom(kButtonHeight, 16);
    const Rect words = area.cut_bottom(66, kGap);
    ui::heading(area.cut_bottom(70, kGap), text::other_tab_title(), {.size = 27, .title = true});
    ui::text(words, text::other_tab_body(), {.size = 16, .color = ui::kMuted});
    draw_fan(area.center(), std::min(area.h * 0.55F, 90.F), "JK JK");
    if (ui::main_button(action, text::play_here())) app.store().take_over(false);
    if (!app.store().take_unanswered()) return;
    app.open(dialog(app, {.title = text::other_tab_silent_title(),
                          .body = text::other_tab_silent_body(),
                          .decline = text::play_here_anyway(),
                          .on_decline = [this] { app.store().take_over(true); }}));
  }
};

}  // namespace

ScreenPtr other_tab(App& app) { return std::make_unique<OtherTab>(app); }

}  // namespace cartes::screens
