#include "app/room/stay.h"
#include "text/rami_words.h"

namespace cartes::screens::rooms {
namespace {

// A line for each of this phone's turns that went by without it, in the order played.
std::vector<std::string> turns_missed(const room::State& state) {
  const auto* update = std::get_if<Update<Rami>>(&state.update);
  const room::Missed& missed = state.hall.missed;
  if (update == nullptr) return {};
  std::vector<rami::Event> events = update->view.history;
  std::erase_if(events, [&](const rami::Event& event) {
    return event.seat != state.seat || event.turn < missed.first_turn || event.turn > missed.last_turn;
  });
  std::vector<Player> players(state.hall.table.size());
  std::ranges::transform(state.hall.table, players.begin(), &room::Chair::player);
  std::vector<std::string> lines = text::turn_log(events, players, rami::kTurnLimit);
  std::ranges::reverse(lines);
  return lines;
}

class MissedSheet : public Screen {
 public:
  MissedSheet(App& owner, const room::State& state, bool has_lost_move)
      : Screen(owner, {.is_sheet = true}), turns_(turns_missed(state)) {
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
