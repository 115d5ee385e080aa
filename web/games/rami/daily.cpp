// What the screens outside pages/ need of « Donne du jour ».
#include "games/rami/screens.h"
#include "platform/services.h"

namespace cartes::screens {

Player daily_rival_of(App& app, Day day) {
  const Roster& roster = app.table(rami::kId).roster();
  return seated({roster[first_person(roster)], {.bot = rami::daily_rival(day)}}).back();
}

std::string daily_streak_note(const LocalTable& table) {
  const int days = daily_streak(table.record.as<rami::Record>(), platform::device::day());
  return days > 0 ? text::daily_streak_tag(days) : "";
}

std::string daily_name(Day day) {
  return day == platform::device::day() ? text::daily_title()
                                        : text::daily_of(platform::device::day_name(day));
}

void resume_daily(App& app) {
  app.table(rami::kId).turn_to(true);
  app.open_from_home(rami_as_left(app));
}

std::string rami_resume_words(const LocalTable& table) {
  if (!resumes_daily(table)) return text::resume_game();
  return table.unfinished_day() == platform::device::day() ? text::resume_daily() : text::resume_old_daily();
}

}  // namespace cartes::screens
