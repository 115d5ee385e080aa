#include "games/mise_a_sec/more/screens.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

class SecVideo : public Screen {
 public:
  SecVideo(App& owner, Callback on_watched) : Screen(owner, {}), on_watched_(std::move(on_watched)) {
    platform::video::start();
  }
  ~SecVideo() override { platform::video::stop(); }

  void draw() override {
    Rect body = begin_page(app, text::carte_blanche_label());
    Rect actions = cut_actions(body, 64 + kButtonHeight);
    // The <video> element would cover an open sheet.
    const Rect picture = ui::is_covered() ? Rect{} : body;
    platform::video::place(picture.x, picture.y, picture.w, picture.h);
    ui::progress_bar(actions.cut_top(6, kGap), platform::video::progress(), ui::kGold);
    const Rect close = actions.cut_bottom(kButtonHeight, kGap);
    ui::text(actions, text::video_note(), {.size = 15, .color = ui::kMuted});
    if (ui::button(close, text::video_close())) return app.close();

    const platform::VideoState state = platform::video::state();
    if (state == platform::VideoState::Playing || ui::is_covered()) return;
    app.toast(state == platform::VideoState::Watched ? text::video_watched() : text::video_failed());
    app.close();
    on_watched_();
  }

 private:
  Callback on_watched_;
};

}  // namespace

ScreenPtr more::video_sheet(App& app, Callback on_watched) {
  return std::make_unique<SecVideo>(app, std::move(on_watched));
}

}  // namespace cartes::screens
