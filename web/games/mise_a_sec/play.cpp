#include "games/mise_a_sec/stage.h"
#include "games/mise_a_sec/text/words.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

class SecPlay : public Screen {
 public:
  SecPlay(App& owner, bool resumed, VisitPtr visit)
      : Screen(owner, {.theme = &ui::kNight, .keeps_awake = true}),
        visit_(std::move(visit)),
        stage_(owner, visit_ ? visit_->join_sec() : owner.lobby().join_sec(platform::device::seconds),
               resumed, visit_.get()) {}

  void draw() override {
    const sec::Options options = stage_.view().options;
    std::string title = text::round_among(stage_.moment().round + 1, static_cast<int>(options.rounds.size()));
    if (const auto stake = stage_.whole_stake())
      title = text::round_with_stake(title, text::stake_words(*stake, options.sober));
    if (stage_.is_doubling()) title = text::double_or_nothing();
    // A television gets all of its width.
    Rect area = ui::whole_screen().w > ui::whole_screen().h ? ui::safe_area().at_most(1100, 1e4)
                                                            : ui::safe_area().at_most(640, 1000);
    const bool has_pause = !visit_ || visit_->hall().you != room::kNoChair;
    // In a room, the bar of a narrow phone has no room for the aid: it is then in the pause menu alone.
    const bool has_aid = options.aid && (!visit_ || !has_pause || area.w > 380);
    const float buttons = (kTouchSize + 4) * ((has_aid ? 1 : 0) + (visit_ ? 1 : 0) + (has_pause ? 1 : 0));
    Rect spare = draw_bar(app, area.cut_top(kTouchSize, 4), title, GameKind::Sec, buttons - 4);
    if (has_pause &&
        ui::icon_button(spare.cut_right(kTouchSize, 4), ui::Icon::Pause, text::pause(), stage_.is_settled()))
      app.open(sec_pause(app, stage_.link(), visit_.get()));
    if (visit_ && ui::icon_button(spare.cut_right(kTouchSize, 4), ui::Icon::People, text::room_menu()))
      visit_->open_menu();
    if (has_aid && ui::icon_button(spare, ui::Icon::Grid, text::cards_out(), stage_.is_settled())) {
      app.open(sec_deck_sheet(app, stage_.view()));
    }
    stage_.draw(area);
    if (stage_.step() == SecStage::Step::Finished && !ui::is_covered()) {
      if (!visit_) app.lobby().note_sec_recap();
      app.finished(GameKind::Sec, false);
      app.replace(options.sober ? sec_dares(app, visit_) : sec_recap(app, visit_));
    }
  }

  std::string place() const override { return std::string(visit_ ? "" : facts_of(GameKind::Sec).id); }

 private:
  VisitPtr visit_;
  SecStage stage_;
};

}  // namespace

ScreenPtr sec_play(App& app, bool resumed, VisitPtr visit) {
  return std::make_unique<SecPlay>(app, resumed, std::move(visit));
}

}  // namespace cartes::screens
