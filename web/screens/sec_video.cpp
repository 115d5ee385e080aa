#include "platform/services.h"
#include "screens/page.h"

namespace cartes::screens {
namespace {

class SecVideo : public Screen {
 public:
  SecVideo(App& owner, Callback on_unlocked) : Screen(owner, {}), on_unlocked_(std::move(on_unlocked)) {
    platform::video::start();
  }
  ~SecVideo() override { platform::video::stop(); }

  void draw() override {
    Rect body = begin_page(app, "Carte blanche");
    Rect actions = cut_actions(body, 64 + kButtonHeight);
    // The element would hide a sheet.
    const Rect picture = ui::is_covered() ? Rect{} : body;
    platform::video::place(picture.x, picture.y, picture.w, picture.h);
    ui::meter(actions.cut_top(6, kGap), platform::video::progress(), ui::kGold);
    const Rect close = actions.cut_bottom(kButtonHeight, kGap);
    ui::text(actions, "Regarde jusqu’au bout pour la débloquer, le temps d’une partie.",
             {.size = 15, .color = ui::kMuted});
    if (ui::button(close, "Fermer sans débloquer")) return app.close();

    const platform::VideoState state = platform::video::state();
    if (state == platform::VideoState::Playing || ui::is_covered()) return;
    app.party().unlock_carte_blanche();
    app.toast(state == platform::VideoState::Watched
                  ? "Carte blanche débloquée pour une partie."
                  : "La vidéo ne passe pas ici : carte blanche est débloquée quand même.");
    app.close();
    if (on_unlocked_) on_unlocked_();
  }

 private:
  Callback on_unlocked_;
};

}  // namespace

ScreenPtr sec_video(App& app, Callback on_unlocked) {
  return std::make_unique<SecVideo>(app, std::move(on_unlocked));
}

}  // namespace cartes::screens
