// « Donne du jour ».
#include "app/ranking.h"
#include "app/renaming.h"
#include "games/rami/screens.h"
#include "platform/services.h"
#include "text/rami_words.h"

namespace cartes::screens {
namespace {

Player rival_on(Day day) { return seated({{.bot = daily_rival(day)}}).front(); }

const DailyResult* todays_result(App& app) {
  return daily_result(app.lobby().record(), platform::device::day());
}

std::string outcome_of(const DailyResult& result) {
  return text::daily_outcome(result.won, rival_on(result.day).name, static_cast<int>(result.laid.size()),
                             result.points);
}

// A square for each turn: nothing laid, a few cards, or many. It names no card.
std::string squares_of(const DailyResult& result) {
  constexpr std::size_t kPerLine = 10;
  std::string squares;
  for (std::size_t turn = 0; turn < result.laid.size(); ++turn) {
    if (turn > 0 && turn % kPerLine == 0) squares += '\n';
    squares += result.laid[turn] == 0 ? "⬜" : result.laid[turn] <= 4 ? "🟨" : "🟩";
  }
  return squares;
}

void resume_daily(App& app) {
  app.lobby().turn_to(RamiGame::Daily);
  app.open_from_home(rami_play(app));
}

void deal_daily(App& app) {
  settle_names(app, GameKind::Rami, [&app] {
    if (app.lobby().start_daily(platform::device::day(), platform::device::seconds()))
      app.open_from_home(rami_new_round(app));
  });
}

class DailySheet : public Screen {
 public:
  DailySheet(App& owner, DailyResult result)
      : Screen(owner, {.is_sheet = true}), result_(std::move(result)) {}

  void draw() override {
    Sheet sheet(app, text::daily_title(), 305);
    const Rect actions = sheet.body.cut_bottom(kButtonHeight, kGap);
    {
      ui::List list(sheet.body, text::daily_title());
      list.paragraph(outcome_of(result_), {.size = 21, .title = true});
      list.paragraph(squares_of(result_), {.size = 20});
      list.paragraph(text::daily_key(), {.size = 14, .color = ui::kMuted});
      list.paragraph(text::daily_streak(result_.days_in_a_row), {.size = 16, .color = ui::kGold});
      list.paragraph(text::daily_note(), {.size = 14, .color = ui::kMuted});
    }
    if (ui::button(actions.column(0, 2, kGap), text::daily_again(), {.size = 16})) deal_daily(app);
    if (ui::main_button(actions.column(1, 2, kGap), text::share())) share_daily(app);
    offer_download(app);
  }

 private:
  DailyResult result_;
};

}  // namespace

void open_daily(App& app) {
  const std::optional<Day> begun = app.lobby().unfinished_daily();
  if (begun == platform::device::day()) return resume_daily(app);
  if (const DailyResult* result = todays_result(app))
    return app.open(std::make_unique<DailySheet>(app, *result));
  if (!begun) return deal_daily(app);
  app.open(dialog(app, {.title = daily_name(*begun),
                        .body = text::daily_left_body(),
                        .accept = text::daily_left_finish(),
                        .on_accept = [&app] { resume_daily(app); },
                        .decline = text::daily_left_skip(),
                        .on_decline = [&app] { deal_daily(app); }}));
}

std::string daily_summary(App& app) {
  const Day today = platform::device::day();
  if (app.lobby().unfinished_daily() == today) return text::daily_under_way();
  const DailyResult* result = todays_result(app);
  return result != nullptr ? text::daily_done(result->won) : text::daily_against(rival_on(today).name);
}

std::string daily_name(Day day) {
  return day == platform::device::day() ? text::daily_title()
                                        : text::daily_of(platform::device::day_name(day));
}

std::string daily_remark(const Lobby& lobby) {
  const DailyResult* result = daily_result(lobby.record(), lobby.rami_day());
  if (result == nullptr) return {};
  const bool is_late = result->day < platform::device::day();
  return text::daily_first_try(daily_name(result->day), outcome_of(*result), squares_of(*result),
                               text::daily_key(),
                               is_late ? text::daily_waits() : text::daily_streak(result->days_in_a_row));
}

std::string rami_resume_words(const Lobby& lobby) {
  if (lobby.rami_to_resume() == RamiGame::Match) return text::resume_game();
  return lobby.unfinished_daily() == platform::device::day() ? text::resume_daily()
                                                             : text::resume_old_daily();
}

void share_daily(App& app) {
  const std::optional<DailyResult>& result = app.lobby().record().daily;
  if (!result) return;
  const std::string title = text::daily_dated(platform::device::day_name(result->day));
  const std::string squares = squares_of(*result);
  platform::share::add_remark(squares);
  platform::share::send(
      text::joined({text::shared_headline(text::rami_name(), title), outcome_of(*result), squares}, "\n"),
      title, outcome_of(*result), result->won ? "🏆" : "🃏", app.theme().css_top, app.theme().css_bottom);
}

}  // namespace cartes::screens
