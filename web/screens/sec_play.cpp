#include "french/sec_words.h"
#include "screens/sec_stage.h"

namespace cartes::screens {
namespace {

class SecPlay : public Screen {
 public:
  SecPlay(App& owner, bool resumed)
      : Screen(owner, {.theme = &ui::kNight, .keeps_awake = true}), stage_(owner, owner.party(), resumed) {}

  void draw() override {
    sec::View shown = *app.party().sec_view();
    shown.round = stage_.moment().round;
    const std::string title = "Manche " + french::number(shown.round + 1) + " sur " +
                              french::number(static_cast<int>(shown.options.rounds.size())) + " · " +
                              french::stake_words(stake(shown), shown.options.sober);
    Rect area = page_area();
    const Rect spare =
        draw_bar(app, area.cut_top(kTouch, 4), title, GameKind::Sec, shown.options.aid ? kTouch : 0);
    if (shown.options.aid && ui::icon_button(spare, ui::Icon::Grid, "Cartes sorties", stage_.is_settled())) {
      app.open(sec_deck_sheet(app));
    }
    stage_.draw(area);
    if (stage_.step() == SecStage::Step::Finished) {
      app.finished(GameKind::Sec, false);
      app.replace(sec_recap(app));
    }
  }

 private:
  SecStage stage_;
};

}  // namespace

ScreenPtr sec_play(App& app, bool resumed) { return std::make_unique<SecPlay>(app, resumed); }

}  // namespace cartes::screens
