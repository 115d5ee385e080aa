#include "screens/game_tile.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

class TutorialEnd : public Screen {
 public:
  TutorialEnd(App& owner, GameKind kind) : Screen(owner, {.theme = theme_of(kind)}), kind_(kind) {
    app.finished(kind, true);
    ui::play(ui::Cue::Win);
  }

  void draw() override {
    const bool sec = kind_ == GameKind::Sec;
    Rect body = begin_page(app, game_name(kind_), kind_);
    const Rect actions = cut_actions(body, stacked(2));
    body = body.at_most(body.w, 400);
    const char* words =
        sec ? "Une vraie partie ajoute deux manches : la famille, puis la valeur exacte. Réunis tes amis !"
            : "Une vraie manche se joue à 13 cartes. Si tu hésites, « Conseil » te montre mon coup.";
    const Rect speech = body.cut_bottom(speech_height(words, body.w), 12);
    ui::heading(body.cut_bottom(48, kGap), "Tu sais jouer !", {.size = 34, .title = true}, 2);
    draw_fan(body.center(), std::min(body.h * 0.55F, 110.F), sec ? "KS AH" : "JH QH KH JK");
    draw_speech(speech, words);
    if (ui::main_button(actions.row(0, 2, kGap), "Jouer une vraie partie")) app.play_for_real(kind_);
    if (ui::button(actions.row(1, 2, kGap), "Revoir la leçon")) app.replace(tutorial_of(app, kind_));
  }

 private:
  GameKind kind_;
};

}  // namespace

ScreenPtr tutorial_end(App& app, GameKind kind) { return std::make_unique<TutorialEnd>(app, kind); }

}  // namespace cartes::screens
