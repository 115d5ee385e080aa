#include "app/room/room_session.h"
#include "text/words.h"

namespace cartes::screens::rooms {
namespace {

class MissedSheet : public Screen {
 public:
  MissedSheet(App& owner, const Snapshot& state, bool has_lost_move) : Screen(owner, {.is_sheet = true}) {
    if (const auto describe = app.game(state.table.traits().id).missed_turns) turns_ = describe(state);
    const MissedTurns& missed = state.table.missed;
    std::vector<std::string> facts;
    if (has_lost_move) facts.emplace_back(text::move_was_lost());
    if (missed.timed_out > 0) facts.push_back(text::missed_timed_out(missed.timed_out));
    if (missed.stood_in > 0) {
      facts.push_back(state.table.traits().has_computers
                          ? text::missed_computer(missed.stood_in)
                          : text::missed_answers(missed.stood_in, !state.table.options_in_play.empty() &&
                                                                      !state.table.game->counts_sips(
                                                                          state.table.options_in_play)));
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

ScreenPtr missed_sheet(App& app, const Snapshot& state, bool has_lost_move) {
  return std::make_unique<MissedSheet>(app, state, has_lost_move);
}

}  // namespace cartes::screens::rooms
