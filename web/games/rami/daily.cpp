// « Donne du jour ».
#include "app/ranking.h"
#include "app/renaming.h"
#include "games/rami/screens.h"
#include "games/rami/text/words.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

Player rival_on(const Lobby& lobby, Day day) {
  const Roster& roster = lobby.roster(GameKind::Rami);
  return seated({roster[first_person(roster)], {.bot = daily_rival(day)}}).back();
}

const DailyResult* todays_result(App& app) {
  return daily_result(app.lobby().record(), platform::device::day());
}

// Under a result: the streak, unless the day is past.
std::string outlook_of(const Lobby& lobby, const DailyResult& result) {
  const Day today = platform::device::day();
  if (result.day < today && !has_played_daily(lobby.record(), today)) return text::daily_waits();
  return text::daily_streak(std::max(1, daily_streak(lobby.record(), today)));
}

std::string outcome_of(const Lobby& lobby, const DailyResult& result) {
  return text::daily_outcome(result.won, rival_on(lobby, result.day).name,
                             static_cast<int>(result.laid.size()), result.points);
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
    const std::string title = daily_name(result_.day);
    Sheet sheet(app, title, 305);
    const Rect actions = sheet.body.cut_bottom(kButtonHeight, kGap);
    {
      ui::List list(sheet.body, title);
      list.paragraph(outcome_of(app.lobby(), result_), {.size = 21, .title = true});
      list.paragraph(squares_of(result_), {.size = 20});
      list.paragraph(text::daily_key(), {.size = 14, .color = ui::kMuted});
      list.paragraph(outlook_of(app.lobby(), result_), {.size = 16, .color = ui::kGold});
      list.paragraph(text::daily_note(), {.size = 14, .color = ui::kMuted});
    }
    const bool is_today = result_.day == platform::device::day();
    const bool is_replaying = app.lobby().unfinished_daily() == result_.day;
    const char* again = !is_today      ? text::daily_play_today()
                        : is_replaying ? text::daily_go_on()
                                       : text::daily_again();
    if (ui::button(actions.column(0, 2, kGap), again, {.size = 16})) {
      app.close();
      (!is_today ? open_daily : is_replaying ? resume_daily : deal_daily)(app);
    }
    if (ui::main_button(actions.column(1, 2, kGap), text::share())) share_daily(app, result_.day);
    offer_download(app);
  }

 private:
  DailyResult result_;
};

}  // namespace

void open_daily(App& app) {
  const std::optional<Day> begun = app.lobby().unfinished_daily();
  if (const DailyResult* result = todays_result(app))
    return app.open(std::make_unique<DailySheet>(app, *result));
  if (begun == platform::device::day()) return resume_daily(app);
  // A replay that was left unfinished is worth nothing.
  if (!begun || has_played_daily(app.lobby().record(), *begun)) return deal_daily(app);
  app.open(dialog(app, {.title = daily_name(*begun),
                        .body = text::daily_left_body(),
                        .accept = text::daily_left_finish(),
                        .on_accept = [&app] { resume_daily(app); },
                        .decline = text::daily_left_skip(),
                        .on_decline = [&app] { deal_daily(app); }}));
}

std::string daily_summary(App& app) {
  const Day today = platform::device::day();
  if (const DailyResult* result = todays_result(app)) return text::daily_done(result->won);
  return app.lobby().unfinished_daily() == today ? text::daily_under_way()
                                                 : text::daily_against(rival_on(app.lobby(), today).name);
}

std::string daily_streak_note(const Lobby& lobby) {
  const int days = daily_streak(lobby.record(), platform::device::day());
  return days > 0 ? text::daily_streak_tag(days) : "";
}

std::string daily_name(Day day) {
  return day == platform::device::day() ? text::daily_title()
                                        : text::daily_of(platform::device::day_name(day));
}

std::string daily_remark(const Lobby& lobby) {
  const DailyResult* result = daily_result(lobby.record(), lobby.rami_day());
  if (result == nullptr) return {};
  return text::daily_first_try(daily_name(result->day), outcome_of(lobby, *result), squares_of(*result),
                               text::daily_key(), outlook_of(lobby, *result));
}

std::string rami_resume_words(const Lobby& lobby) {
  if (lobby.rami_to_resume() == RamiGame::Match) return text::resume_game();
  return lobby.unfinished_daily() == platform::device::day() ? text::resume_daily()
                                                             : text::resume_old_daily();
}

void share_daily(App& app, Day day) {
  const DailyResult* result = daily_result(app.lobby().record(), day);
  if (result == nullptr) return app.toast(text::daily_not_kept());
  const std::string outcome = outcome_of(app.lobby(), *result);
  const std::string title = text::daily_dated(platform::device::day_name(result->day));
  const std::string squares = squares_of(*result);
  platform::share::add_remark(squares);
  platform::share::send(
      text::joined({text::shared_headline(text::rami_name(), title), outcome, squares}, "\n"), title, outcome,
      result->won ? "🏆" : "🃏", app.theme().css_top, app.theme().css_bottom);
}

}  // namespace cartes::screens
