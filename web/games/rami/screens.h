#pragma once

#include "app/session_actions.h"
#include "games/rami/text/messages.h"
#include "rami/module.h"
#include "rami/record.h"

// The screens of Rami, each in the file of its name.
namespace cartes::screens {

ScreenPtr rami_setup(App& app);

ScreenPtr rami_play(App& app, SessionPtr session);
ScreenPtr rami_recap(App& app, SessionPtr session);
// The table as it was left, or its recap if the round is over.
ScreenPtr rami_as_left(App& app);
// The same, for the match or the day's deal that « Reprendre la partie » stands for.
ScreenPtr rami_resume(App& app);
ScreenPtr rami_log_sheet(App& app, const rami::Link& link);
ScreenPtr rami_score_sheet(App& app, const rami::Link& link);
ScreenPtr rami_tutorial(App& app);
// television.cpp, an extra part of the wasm. Only `GameEntry` may name it.
std::unique_ptr<TelevisionScene> rami_television_entry(App& app, SessionPtr session);

// A position to play from, for a tutorial or a puzzle. The player has seat 0.
rami::Link scripted_link(const rami::Setup& setup);

inline rami::Record& record_of(App& app) { return app.table(rami::kId).record.as<rami::Record>(); }
ScreenPtr rami_record(App& app);
ScreenPtr rami_puzzle_list(App& app);
ScreenPtr rami_puzzle(App& app, int number);
// puzzle.cpp: opens the puzzle whose `place` had these details, with its moves. False if they name none.
bool reopen_puzzle(App& app, std::string_view details);

// daily.cpp. It deals today's round, or shows its result.
void open_daily(App& app);
std::string daily_summary(App& app);
void share_daily(App& app, Day day);
// For the home screen: the days played in a row, if any.
std::string daily_streak_note(const LocalTable& table);
// « Donne du jour », or the date of an earlier one.
std::string daily_name(Day day);
// The first try at that day's deal; empty if there is none.
std::string daily_remark(App& app, Day day);
// Whether « Reprendre la partie » opens the day's deal: it was played last, or the match is finished.
inline bool resumes_daily(const Table& table) {
  return table.unfinished_day() && (table.is_daily() || !table.is_unfinished());
}
std::string rami_resume_words(const LocalTable& table);

// house_rules.cpp: the presets, and the way to each rule.
void draw_rules_choice(App& app, ui::List& list, const SessionPtr& session);
void draw_clock_switch(ui::List& list, const SessionPtr& session);

}  // namespace cartes::screens
