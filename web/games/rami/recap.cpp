#include "app/recap.h"
#include "cards/lists.h"
#include "games/rami/screens.h"
#include "games/rami/text/words.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

constexpr int kMatchTab = 1;

class RamiRecap : public Recap {
 public:
  RamiRecap(App& owner, SessionPtr session) : Recap(owner, std::move(session)), link_(session_) {}

 private:
  const rami::View& view() const { return link_.view(); }
  bool is_match_over() const { return !match_winners(view()).empty(); }
  bool has_next_round() const { return view().rules.is_match() && !is_match_over(); }
  bool is_daily() const { return table().day > 0; }
  bool is_past_daily() const { return is_daily() && table().day < platform::device::day(); }
  std::optional<Level> suggested_level() const {
    return table().keeps_record && !has_next_round()
               ? rami::suggested_level(app.table(rami::kId).roster(), record_of(app))
               : std::nullopt;
  }

  // The day's deal may have become yesterday's.
  bool has_changed() override {
    return std::exchange(day_, platform::device::day()) != platform::device::day();
  }

  const char* title() const override { return is_match_over() ? text::match_recap_title() : Recap::title(); }

  std::vector<Tab> tabs() const override {
    std::vector<Tab> all = Recap::tabs();
    if (view().rules.is_match()) {
      all.insert(all.begin() + kMatchTab,
                 {text::match_tab(), text::rules_name(view().rules), [this] { return of_match(); }});
    }
    return all;
  }

  int opening_tab() const override { return is_match_over() ? kMatchTab : 0; }

  int confetti_for(const std::vector<int>& winners, int pieces) const {
    return std::ranges::any_of(winners, [&](int seat) { return !link_.players()[seat].bot; }) ? pieces : 0;
  }

  Ranking of_match() const {
    const rami::ScoreSheet& sheet = view().sheet;
    Ranking result{.has_podium = is_match_over(), .confetti = confetti_for(match_winners(view()), 160)};
    for (int seat = 0; seat < std::ssize(sheet.totals); ++seat) {
      const Player& player = link_.players()[seat];
      const int total = sheet.total(seat);
      result.rows.insert(std::ranges::upper_bound(result.rows, sheet.rank(seat), {}, &RecapRow::rank),
                         {sheet.rank(seat), player.emoji, player.name, total, text::point_count(total),
                          text::point_unit(total)});
    }
    const int count = count_leaders(result.rows);
    result.headline = is_match_over() ? text::match_won(leaders(result.rows), count)
                                      : text::match_led(leaders(result.rows), count, sheet.rounds);
    return result;
  }

  Ranking of_game() const override {
    const std::vector<Player>& players = link_.players();
    const std::vector<rami::FinalHand> hands = link_.final_hands();
    Ranking result{.confetti = confetti_for(view().winners, view().is_dry ? 120 : 40)};
    for (std::size_t seat = 0; seat < hands.size(); ++seat) {
      const Player& player = players[seat];
      const rami::FinalHand& hand = hands[seat];
      const auto place = std::ranges::upper_bound(result.rows, hand.rank, {}, &RecapRow::rank);
      result.rows.insert(
          place,
          {hand.rank, player.emoji, player.name, hand.points, text::point_count(hand.points),
           text::point_unit(hand.points),
           view().rules.is_match() ? text::match_total(view().sheet.total(static_cast<int>(seat))) : "",
           hand.cards});
      const std::string name = link_.is_shared() ? text::isolated(player.name) : "";
      if (hand.missed_turn) result.remarks.push_back(text::missed_turn_words(*hand.missed_turn, name));
    }
    result.headline = view().is_dry ? text::dry_win(leaders(result.rows))
                                    : text::round_won(leaders(result.rows), count_leaders(result.rows),
                                                      result.rows.front().amount > 0);
    if (std::string daily = is_daily() ? daily_remark(app, table().day) : ""; !daily.empty()) {
      result.remarks.insert(result.remarks.begin(), std::move(daily));
    } else if (const std::optional<Level> level = suggested_level()) {
      result.remarks.push_back(text::move_up_remark(text::level_name(*level)));
    } else if (table().keeps_record && !link_.is_shared() && count_rounds(record_of(app)) == 1) {
      result.remarks.emplace_back(text::coach_farewell());
    }
    return result;
  }

  Ranking of_evening() const override {
    Ranking result{.headline = text::rounds_tonight(table().games)};
    for (const auto& [person, rank] : table().standings) {
      const Totals& totals = person.totals;
      result.rows.push_back({rank, person.emoji, person.name, totals.wins, text::win_count(totals.wins),
                             text::win_unit(totals.wins), text::points_left(totals.points)});
    }
    return result;
  }

  void draw_extras(ui::List& list) override {
    const std::optional<Level> level = suggested_level();
    if (level && ui::button(list.next(48), text::go_up_a_level(text::level_name(*level)))) {
      rami::raise_strongest(app.table(rami::kId), *level);
      return replay();
    }
    const Rect row = list.next(48);
    if (ui::button(row.column(0, 2, kGap), text::see_table(), {.size = 16}))
      app.open(rami_play(app, session_));
    if (ui::button(row.column(1, 2, kGap), text::score_sheet(), {.size = 16}))
      app.open(rami_score_sheet(app, link_));
  }

  const char* replay_words() const override {
    if (has_next_round()) return text::next_round();
    if (!is_daily()) return text::replay();
    if (is_past_daily()) return text::daily_play_today();
    return app.table(rami::kId).is_unfinished() ? text::back_to_match() : text::new_game();
  }

  void replay() override {
    if (is_past_daily()) return open_daily(app);
    if (is_daily() && app.table(rami::kId).is_unfinished()) return app.open_from_home(rami_resume(app));
    deal_again();
  }

  // The hands of a day's deal would spoil it for those who have yet to play.
  void share() override { is_daily() ? share_daily(app, table().day) : Recap::share(); }

  rami::Link link_;
  Day day_ = platform::device::day();
};

}  // namespace

ScreenPtr rami_recap(App& app, SessionPtr session) {
  return std::make_unique<RamiRecap>(app, std::move(session));
}

}  // namespace cartes::screens
