#include "app/game_tile.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

class TutorialEnd : public Screen {
 public:
  TutorialEnd(App& owner, GameId game)
      : Screen(owner, {.theme = owner.tile(game).theme}), tile_(owner.tile(game)), game_(owner.game(game)) {
    app.finished(game, true);
    ui::play(ui::Cue::Win);
  }

  void draw() override {
    Rect body = begin_page(app, tile_.name(), tile_.id);
    const Rect actions = cut_actions(body, stacked(2));
    body = body.at_most(body.w, 400);
    const char* words = game_.farewell();
    const Rect speech = body.cut_bottom(speech_height(words, body.w), 12);
    ui::heading(body.cut_bottom(48, kGap), text::tutorial_done(), {.size = 34, .title = true}, 2);
    draw_fan(body.center(), std::min(body.h * 0.55F, 110.F), game_.farewell_cards);
    draw_speech(speech, words);
    if (ui::main_button(actions.row(0, 2, kGap), text::play_for_real())) app.play_for_real(tile_.id);
    if (ui::button(actions.row(1, 2, kGap), text::tutorial_again())) app.replace(game_.tutorial(app));
  }

 private:
  const TileLook& tile_;
  const GameEntry& game_;
};

}  // namespace

ScreenPtr tutorial_end(App& app, GameId game) { return std::make_unique<TutorialEnd>(app, game); }

}  // namespace cartes::screens
