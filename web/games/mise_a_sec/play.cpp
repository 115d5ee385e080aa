#include "games/mise_a_sec/stage.h"
#include "games/mise_a_sec/text/words.h"

namespace cartes::screens {
namespace {

class SecPlay : public Screen {
 public:
  SecPlay(App& owner, SessionPtr session, bool is_resumed)
      : Screen(owner, {.theme = &ui::kNight, .keeps_awake = true}),
        session_(std::move(session)),
        stage_(owner, session_, is_resumed) {}

  void draw() override {
    stage_.update();
    Rect area = ui::whole_screen().w > ui::whole_screen().h ? ui::safe_area().at_most(1100, 1e4)
                                                            : ui::safe_area().at_most(640, 1000);
    const bool has_pause = !session_->table().only_watches();
    const bool has_lobby = session_->table().has_lobby;
    // Beside those two buttons, a narrow bar has no room for the aid: it is then in the pause menu alone.
    const bool shows_aid = has_aid(stage_.view()) && (!has_lobby || !has_pause || area.w > 380);
    const float buttons =
        (kTouchSize + 4) * ((shows_aid ? 1 : 0) + (has_lobby ? 1 : 0) + (has_pause ? 1 : 0));
    Rect spare = draw_bar(app, area.cut_top(kTouchSize, 4), stage_.title(), sec::kId, buttons - 4);
    if (has_pause &&
        ui::icon_button(spare.cut_right(kTouchSize, 4), ui::Icon::Pause, text::pause(), stage_.is_settled()))
      app.open(sec_pause(app, stage_.link()));
    if (has_lobby && ui::icon_button(spare.cut_right(kTouchSize, 4), ui::Icon::People, text::room_menu()))
      app.room().open_reactions();
    if (shows_aid && ui::icon_button(spare, ui::Icon::Grid, text::cards_out(), stage_.is_settled())) {
      app.open(sec_deck_sheet(app, stage_.link()));
    }
    stage_.draw(area);
    if (stage_.step() == SecStage::Step::Finished && !ui::is_covered()) {
      session_->note_end_seen();
      app.finished(sec::kId, false);
      app.replace(stage_.view().options.sober ? sec_dares(app, session_) : sec_recap(app, session_));
    }
  }

  std::string place() const override { return place_at(session_->table()); }
  std::vector<text::Topic> help_topics() const override {
    return text::sec_rules(stage_.view().options.sober);
  }

 private:
  SessionPtr session_;
  SecStage stage_;
};

}  // namespace

ScreenPtr sec_play(App& app, SessionPtr session, bool is_resumed) {
  return std::make_unique<SecPlay>(app, std::move(session), is_resumed);
}

}  // namespace cartes::screens
