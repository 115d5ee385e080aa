#include "app/recap.h"
#include "cards/lists.h"
#include "games/rami/pages/counted_hands.h"
#include "games/rami/pages/curve.h"
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens::pages {
namespace {

constexpr std::array<ui::Color, rami::kMaxPlayers> kSeatColors{ui::kGold,    ui::kWater,        ui::kError,
                                                               ui::kSuccess, ui::rgb(0xC9A7E0), ui::kText};

Curve totals_curve(const rami::View& view, const std::vector<Player>& players) {
  const rami::ScoreSheet& sheet = view.sheet;
  Curve curve{.first_label = text::curve_start(), .last_label = text::curve_round(sheet.rounds)};
  std::vector<std::string> said;
  int low = 0;
  int high = 1;
  for (int seat = 0; seat < std::ssize(players); ++seat) {
    CurveLine line{{0}, kSeatColors.at(seat), players[seat].emoji};
    std::vector<std::string> figures;
    for (const std::vector<int>& scores : sheet.rows) {
      line.values.push_back(line.values.back() + scores[seat]);
      figures.push_back(text::number(line.values.back()));
    }
    low = std::min(low, std::ranges::min(line.values));
    high = std::max(high, std::ranges::max(line.values));
    said.push_back(text::name_with_amount(players[seat].name, text::joined(figures, text::list_comma())));
    curve.lines.push_back(std::move(line));
  }
  for (const int level : {low, (low + high) / 2, high}) {
    if (curve.levels.empty() || curve.levels.back().first != level)
      curve.levels.emplace_back(level, text::number(level));
  }
  curve.description = text::match_curve_said(text::joined(said, ". "));
  return curve;
}

class RamiRecap : public Recap {
 public:
  RamiRecap(App& owner, SessionPtr session) : Recap(owner, std::move(session)), link_(session_) {}

 private:
  const rami::View& view() const { return link_.view(); }
  bool is_match_over() const { return !match_winners(view()).empty(); }
  bool has_next_round() const { return view().rules.is_match() && !is_match_over(); }
  bool is_daily() const { return table().day > 0; }
  std::optional<Level> suggested_level() const {
    return table().keeps_record && !has_next_round() && !is_daily()
               ? rami::suggested_level(app.table(rami::kId).roster(), record_of(app))
               : std::nullopt;
  }

  const char* title() const override { return is_match_over() ? text::match_recap_title() : Recap::title(); }

  std::vector<Tab> tabs() const override {
    std::vector<Tab> all = Recap::tabs();
    all.front().draw = [this](ui::List& list, const Ranking& ranking, double since) {
      // A tap skips the count.
      if (ui::pressed_anywhere()) skipped_count_ = since;
      draw_counted_hands(list, ranking, view().rules, skipped_count_ == since ? -1e9 : since);
    };
    if (!view().rules.is_match()) return all;
    // Once the match is over, it comes before its last round.
    all.insert(all.begin() + (is_match_over() ? 0 : 1),
               {text::match_tab(), rules_name_on(app, view().rules), [this] { return of_match(); },
                [this](ui::List& list, const Ranking& ranking, double since) {
                  const float grown = ui::ease_out(ui::progress(since, 0.45));
                  draw_curve(list.next(ui::is_compact() ? 150 : 180), totals_curve(view(), link_.players()),
                             grown);
                  draw_ranking_rows(list, ranking, grown);
                }});
    return all;
  }

  bool plays_alone(int seat) const { return !link_.players()[seat].bot && !link_.is_shared(); }

  // Why a score is not simply the hand's worth, then the match's total.
  std::string note_on(const rami::FinalHand& hand, int seat) const {
    std::vector<std::string> notes;
    const int held = rami::points(hand.cards, view().rules);
    const int undoubled = view().is_dry ? hand.points / 2 : hand.points;
    if (!hand.cards.empty() && held != hand.points)
      notes.push_back(text::hand_counted(undoubled, (undoubled != held ? 1 : 0) + (view().is_dry ? 2 : 0)));
    if (table().is_round_advised && hand.rank == 1 && plays_alone(seat))
      notes.emplace_back(text::won_with_advice());
    if (view().rules.is_match()) notes.push_back(text::match_total(view().sheet.total(seat)));
    return text::joined(notes, text::kTagSeparator);
  }

  int confetti_for(const std::vector<int>& winners, int pieces) const {
    return std::ranges::any_of(winners, [&](int seat) { return !link_.players()[seat].bot; }) ? pieces : 0;
  }

  Ranking of_match() const {
    const rami::ScoreSheet& sheet = view().sheet;
    Ranking result{.has_podium = is_match_over(), .confetti = confetti_for(match_winners(view()), 160)};
    for (int seat = 0; seat < std::ssize(sheet.totals); ++seat) {
      const Player& player = link_.players()[seat];
      const int total = sheet.total(seat);
      const bool is_marked =
          table().is_advised && is_match_over() && sheet.rank(seat) == 1 && plays_alone(seat);
      result.rows.insert(std::ranges::upper_bound(result.rows, sheet.rank(seat), {}, &RecapRow::rank),
                         {sheet.rank(seat), player.emoji, player.name, total, text::point_count(total),
                          text::point_unit(total), is_marked ? text::won_with_advice() : ""});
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
      result.rows.insert(place,
                         {hand.rank, player.emoji, player.name, hand.points, text::point_count(hand.points),
                          text::point_unit(hand.points), note_on(hand, static_cast<int>(seat)), hand.cards});
      const std::string name = link_.is_shared() ? text::isolated(player.name) : "";
      if (hand.missed_turn) result.remarks.push_back(text::missed_turn_words(*hand.missed_turn, name));
    }
    result.headline = view().is_dry ? text::dry_win(leaders(result.rows))
                                    : text::round_won(leaders(result.rows), count_leaders(result.rows),
                                                      result.rows.front().amount > 0);
    if (const std::optional<Level> level = suggested_level()) {
      result.remarks.push_back(text::move_up_remark(text::level_name(*level)));
    } else if (table().keeps_record && !link_.is_shared() && !is_daily() &&
               count_rounds(record_of(app)) == 1) {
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

  void draw_offer(ui::List& list) override {
    if ((link_.is_shared() || view().seat != kNoSeat) &&
        ui::button(list.next(48), text::review_button(), {.size = 16, .face = kMarlene}))
      app.open(rami_review(app, link_));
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
      app.open(score_sheet(app, link_));
  }

  const char* replay_words() const override {
    if (has_next_round()) return text::next_round();
    if (!is_daily()) return text::replay();
    return app.table(rami::kId).is_unfinished() ? text::back_to_match() : text::new_game();
  }

  void replay() override {
    if (is_daily() && app.table(rami::kId).is_unfinished()) return app.open_from_home(rami_resume(app));
    deal_again();
  }

  // The hands of a day's deal would spoil it for those who have yet to play.
  void share() override { is_daily() ? share_daily(app, table().day) : Recap::share(); }

  ScreenPtr players_screen() override { return setup(app); }

  rami::Link link_;
  // When the count that was skipped had begun.
  mutable double skipped_count_ = -1;
};

}  // namespace

ScreenPtr recap(App& app, SessionPtr session) { return std::make_unique<RamiRecap>(app, std::move(session)); }

}  // namespace cartes::screens::pages
