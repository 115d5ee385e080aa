#pragma once

#include "app/page.h"
#include "games/rami/text/messages.h"

// The screens of Rami, each in the file of its name.
namespace cartes::screens {

ScreenPtr rami_setup(App& app);
ScreenPtr rami_seat_sheet(App& app, int seat);
// Both take a null visit for the round on this device.
ScreenPtr rami_play(App& app, VisitPtr visit = nullptr);
ScreenPtr rami_recap(App& app, VisitPtr visit);
// The table as it was left, or its recap if the round is over.
ScreenPtr rami_as_left(App& app);
// The same, for the match or the day's deal that « Reprendre la partie » stands for.
ScreenPtr rami_resume(App& app);
// The table, on a round that was just dealt here.
ScreenPtr rami_new_round(App& app);
ScreenPtr rami_log_sheet(App& app, const RamiLink& link);
ScreenPtr rami_score_sheet(App& app, const RamiLink& link, bool is_daily);
ScreenPtr rami_tutorial(App& app);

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
std::string daily_streak_note(const Lobby& lobby);
// « Donne du jour », or the date of an earlier one.
std::string daily_name(Day day);
// The first try at the deal that is on the table; empty if there is none.
std::string daily_remark(const Lobby& lobby);
std::string rami_resume_words(const Lobby& lobby);

// house_rules.cpp: the presets, and the way to each rule.
void draw_rules_choice(App& app, ui::List& list, const VisitPtr& visit);
void draw_clock_switch(App& app, ui::List& list, const VisitPtr& visit);

}  // namespace cartes::screens
