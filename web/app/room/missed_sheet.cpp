#include "app/room/stay.h"
#include "text/words.h"

namespace cartes::screens::rooms {
namespace {

class MissedSheet : public Screen {
 public:
  MissedSheet(App& owner, const room::State& state, bool has_lost_move) : Screen(owner, {.is_sheet = true}) {
    if (const auto turns_missed = app.game(state.hall.game).turns_missed) turns_ = turns_missed(state);
    const room::Missed& missed = state.hall.missed;
    std::vector<std::string> facts;
    if (has_lost_move) facts.emplace_back(text::move_was_lost());
    if (missed.timed_out > 0) facts.push_back(text::missed_timed_out(missed.timed_out));
    if (missed.stood_in > 0) {
      facts.push_back(facts_of(state.hall.game).has_computers
                          ? text::missed_computer(missed.stood_in)
                          : text::missed_answers(missed.stood_in, state.hall.sec_in_play.sober));
    }
    summary_ = text::joined(facts, " ");
    ui::announce(summary_);
  }

  void draw() override {
    constexpr ui::TextStyle kSummary{.size = 16, .align = ui::Align::Left};
    constexpr ui::TextStyle kTurn{.size = 15, .color = ui::kMuted, .align = ui::Align::Left};
    float height = ui::text_height(summary_, kSummary, Sheet::content_width()) + 12;
    for (const std::string& turn : turns_)
      height += ui::text_height(turn, kTurn, Sheet::content_width()) + 10;
    Sheet sheet(app, text::missed_title(), height + kButtonHeight + kGap);
    const Rect button = sheet.body.cut_bottom(kButtonHeight, kGap);
    {
      ui::List list(sheet.body, text::missed_title());
      list.paragraph(summary_, kSummary);
      for (const std::string& turn : turns_) list.paragraph(turn, kTurn);
    }
    if (ui::main_button(button, text::understood())) app.close();
  }

 private:
  std::string summary_;
  std::vector<std::string> turns_;
};

}  // namespace

ScreenPtr missed_sheet(App& app, const room::State& state, bool has_lost_move) {
  return std::make_unique<MissedSheet>(app, state, has_lost_move);
}

}  // namespace cartes::screens::rooms
