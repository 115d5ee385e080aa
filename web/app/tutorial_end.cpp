#include "app/game_tile.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

class TutorialEnd : public Screen {
 public:
  TutorialEnd(App& owner, GameKind kind)
      : Screen(owner, {.theme = owner.game(kind).theme}), game_(owner.game(kind)) {
    app.finished(kind, true);
    ui::play(ui::Cue::Win);
  }

  void draw() override {
    Rect body = begin_page(app, game_.name(), game_.kind);
    const Rect actions = cut_actions(body, stacked(2));
    body = body.at_most(body.w, 400);
    const char* words = game_.farewell();
    const Rect speech = body.cut_bottom(speech_height(words, body.w), 12);
    ui::heading(body.cut_bottom(48, kGap), text::tutorial_done(), {.size = 34, .title = true}, 2);
    draw_fan(body.center(), std::min(body.h * 0.55F, 110.F), game_.farewell_cards);
    draw_speech(speech, words);
    if (ui::main_button(actions.row(0, 2, kGap), text::play_for_real())) app.play_for_real(game_.kind);
    if (ui::button(actions.row(1, 2, kGap), text::tutorial_again())) app.replace(game_.tutorial(app));
  }

 private:
  const GameEntry& game_;
};

}  // namespace

ScreenPtr tutorial_end(App& app, GameKind kind) { return std::make_unique<TutorialEnd>(app, kind); }

}  // namespace cartes::screens
