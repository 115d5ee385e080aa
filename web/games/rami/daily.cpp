// « Donne du jour ».
#include "app/ranking.h"

#include "games/rami/screens.h"
#include "games/rami/text/words.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

Player rival_on(App& app, Day day) {
  const Roster& roster = app.table(rami::kId).roster();
  return seated({roster[first_person(roster)], {.bot = rami::daily_rival(day)}}).back();
}

const rami::DailyResult* todays_result(App& app) {
  return daily_result(record_of(app), platform::device::day());
}

// The line under a result: the streak, unless the day is past.
std::string outlook_of(App& app, const rami::DailyResult& result) {
  const Day today = platform::device::day();
  if (result.day < today && !has_played_daily(record_of(app), today)) return text::daily_waits();
  return text::daily_streak(std::max(1, daily_streak(record_of(app), today)));
}

std::string outcome_of(App& app, const rami::DailyResult& result) {
  return text::daily_outcome(result.won, rival_on(app, result.day).name, static_cast<int>(result.laid.size()),
                             result.points);
}

// A square for each turn: nothing laid, a few cards, or many. It names no card.
std::string squares_of(const rami::DailyResult& result) {
  constexpr std::size_t kPerLine = 10;
  std::string squares;
  for (std::size_t turn = 0; turn < result.laid.size(); ++turn) {
    if (turn > 0 && turn % kPerLine == 0) squares += '\n';
    squares += result.laid[turn] == 0 ? "⬜" : result.laid[turn] <= 4 ? "🟨" : "🟩";
  }
  return squares;
}

void resume_daily(App& app) {
  app.table(rami::kId).turn_to(true);
  app.open_from_home(rami_as_left(app));
}

void deal_daily(App& app) {
  const auto session = app.session(rami::kId);
  settle_names(app, session, [&app, session] {
    const Day day = platform::device::day();
    if (session->start_daily(day, rami::daily_rival(day), rami::daily_seed(day)))
      open_new_table(app, session);
  });
}

class DailySheet : public Screen {
 public:
  DailySheet(App& owner, rami::DailyResult result)
      : Screen(owner, {.is_sheet = true}), result_(std::move(result)) {}

  void draw() override {
    const std::string title = daily_name(result_.day);
    Sheet sheet(app, title, 305);
    const Rect actions = sheet.body.cut_bottom(kButtonHeight, kGap);
    {
      ui::List list(sheet.body, title);
      list.paragraph(outcome_of(app, result_), {.size = 21, .title = true});
      list.paragraph(squares_of(result_), {.size = 20});
      list.paragraph(text::daily_key(), {.size = 14, .color = ui::kMuted});
      list.paragraph(outlook_of(app, result_), {.size = 16, .color = ui::kGold});
      list.paragraph(text::daily_note(), {.size = 14, .color = ui::kMuted});
    }
    const bool is_today = result_.day == platform::device::day();
    const bool is_replaying = app.table(rami::kId).unfinished_day() == result_.day;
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
  rami::DailyResult result_;
};

}  // namespace

void open_daily(App& app) {
  const std::optional<Day> begun = app.table(rami::kId).unfinished_day();
  if (const rami::DailyResult* result = todays_result(app))
    return app.open(std::make_unique<DailySheet>(app, *result));
  if (begun == platform::device::day()) return resume_daily(app);
  // An unfinished replay of a day's deal does not count, so it is dropped without asking.
  if (!begun || has_played_daily(record_of(app), *begun)) return deal_daily(app);
  app.open(dialog(app, {.title = daily_name(*begun),
                        .body = text::daily_left_body(),
                        .accept = text::daily_left_finish(),
                        .on_accept = [&app] { resume_daily(app); },
                        .decline = text::daily_left_skip(),
                        .on_decline = [&app] { deal_daily(app); }}));
}

std::string daily_summary(App& app) {
  const Day today = platform::device::day();
  if (const rami::DailyResult* result = todays_result(app)) return text::daily_done(result->won);
  return app.table(rami::kId).unfinished_day() == today ? text::daily_under_way()
                                                        : text::daily_against(rival_on(app, today).name);
}

std::string daily_streak_note(const LocalTable& table) {
  const int days = daily_streak(table.record.as<rami::Record>(), platform::device::day());
  return days > 0 ? text::daily_streak_tag(days) : "";
}

std::string daily_name(Day day) {
  return day == platform::device::day() ? text::daily_title()
                                        : text::daily_of(platform::device::day_name(day));
}

std::string daily_remark(App& app, Day day) {
  const rami::DailyResult* result = daily_result(record_of(app), day);
  if (result == nullptr) return {};
  return text::daily_first_try(daily_name(result->day), outcome_of(app, *result), squares_of(*result),
                               text::daily_key(), outlook_of(app, *result));
}

std::string rami_resume_words(const LocalTable& table) {
  if (!resumes_daily(table)) return text::resume_game();
  return table.unfinished_day() == platform::device::day() ? text::resume_daily() : text::resume_old_daily();
}

void share_daily(App& app, Day day) {
  const rami::DailyResult* result = daily_result(record_of(app), day);
  if (result == nullptr) return app.toast(text::daily_not_kept());
  const std::string outcome = outcome_of(app, *result);
  const std::string title = text::daily_dated(platform::device::day_name(result->day));
  const std::string squares = squares_of(*result);
  platform::share::add_remark(squares);
  platform::share::send(
      text::joined({text::shared_headline(text::rami_name(), title), outcome, squares}, "\n"), title, outcome,
      result->won ? "🏆" : "🃏", app.theme().css_top, app.theme().css_bottom);
}

}  // namespace cartes::screens
