#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens::pages {
namespace {

constexpr float kMargin = 46;
constexpr float kRowHeight = 32;
constexpr float kHeadHeight = 56;

// One figure a seat, with the lowest in gold.
void draw_figures(Rect row, std::string_view head, const std::vector<int>& figures, ui::TextStyle style) {
  ui::label(row.cut_left(kMargin), head, {.size = 14, .color = ui::kMuted});
  const int count = static_cast<int>(figures.size());
  for (int seat = 0; seat < count; ++seat) {
    style.color = figures[seat] == std::ranges::min(figures) ? ui::kGold : ui::kText;
    ui::label(row.column(seat, count, 2), text::number(figures[seat]), style);
  }
}

std::string in_words(const std::vector<Player>& players, const std::vector<int>& figures) {
  std::vector<std::string> parts(players.size());
  for (std::size_t seat = 0; seat < players.size(); ++seat)
    parts[seat] = text::name_with_amount(players[seat].name, text::number(figures[seat]));
  return text::listed(parts);
}

class ScoreSheetScreen : public Screen {
 public:
  ScoreSheetScreen(App& owner, const rami::Link& link, std::string caption)
      : Screen(owner, {.is_sheet = true}),
        players_(link.players()),
        sheet_(link.view().sheet),
        caption_(std::move(caption)) {}

  void draw() override {
    const float rows_height =
        sheet_.rows.empty() ? 70 : kRowHeight * std::max(2, static_cast<int>(sheet_.rows.size()));
    Sheet sheet(app, text::score_sheet(), 24 + kHeadHeight + rows_height + kTouchSize);
    ui::text(sheet.body.cut_top(24), caption_, {.size = 14, .color = ui::kMuted, .align = ui::Align::Left});
    draw_heads(sheet.body.cut_top(kHeadHeight));
    if (sheet_.rows.empty()) return ui::text(sheet.body, text::sheet_is_empty(), {.size = 15});
    const Rect totals = sheet.body.cut_bottom(kTouchSize - 4, 4);
    draw_rows(sheet.body);
    ui::fill(totals, ui::kRaised, 12);
    ui::report({.role = ui::Role::Text,
                .box = totals,
                .label = text::sheet_totals(in_words(players_, sheet_.totals))});
    draw_figures(totals, text::sheet_total(), sheet_.totals, {.size = 21, .title = true});
  }

 private:
  void draw_heads(Rect row) const {
    row.cut_left(kMargin);
    const int count = static_cast<int>(players_.size());
    for (int seat = 0; seat < count; ++seat) {
      Rect head = row.column(seat, count, 2).inset(0, 2);
      const Rect name = head.cut_bottom(18);
      const std::string words = text::isolated(players_[seat].name);
      if (ui::fits(name, words, {.size = 13})) ui::label(name, words, {.size = 13});
      ui::emoji(head, players_[seat].emoji);
    }
  }

  void draw_rows(Rect area) {
    ui::List list(area, text::score_sheet());
    int round = sheet_.rounds - static_cast<int>(sheet_.rows.size());
    Rect row;
    for (const std::vector<int>& scores : sheet_.rows) {
      row = list.next(kRowHeight, 0);
      if (++round % 2 == 1) ui::fill(row, ui::kHollow, 8);
      ui::report(
          {.role = ui::Role::Text, .box = row, .label = text::sheet_row(round, in_words(players_, scores))});
      draw_figures(row, text::number(round), scores, {});
    }
    if (!ui::reached(app.opened_at() + 0.2)) {
      list.reveal(row);
      ui::wake_in(0);
    }
  }

  std::vector<Player> players_;
  rami::ScoreSheet sheet_;
  std::string caption_;
};

}  // namespace

ScreenPtr score_sheet(App& app, const rami::Link& link) {
  const Day day = link.session()->table().day;
  const rami::Rules rules = link.view().rules;
  const std::string game =
      day > 0 ? daily_name(day) : text::brief_match(static_cast<int>(rules.match), rules.goal);
  return std::make_unique<ScoreSheetScreen>(app, link,
                                            text::name_and_detail(rules_name_on(app, rules), game));
}

}  // namespace cartes::screens::pages
