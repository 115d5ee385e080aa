#pragma once

#include "app/session_actions.h"
#include "games/rami/text/tutorial.h"
#include "rami/module.h"
#include "rami/record.h"

// The screens of Rami, each in the file of its name.
namespace cartes::screens {

inline constexpr std::string_view kRamiPagesPart = "rami_pages";
inline constexpr std::string_view kRamiMarlenePart = "rami_marlene";

ScreenPtr rami_door(App& app);
// Deals to the roster, and opens the table.
void start_rami(App& app);
// The name that the player gave these rules, or a preset's, or « Règles maison ».
std::string rules_name_on(App& app, const rami::Rules& rules);

ScreenPtr rami_play(App& app, SessionPtr session);
// A table that counts for nothing. At its end, it compares the score with `real_score`.
ScreenPtr rami_practice(App& app, SessionPtr session, int real_score);
// The table as it was left, or its result if the round is over.
ScreenPtr rami_as_left(App& app);
// The same, for the match or the day's deal that « Reprendre la partie » stands for.
ScreenPtr rami_resume(App& app);
// tutorial.cpp, an extra part of the wasm. Open it with `rami_tutorial`.
ScreenPtr rami_tutorial_entry(App& app);
// A single chapter is a lesson, which closes at its end.
ScreenPtr rami_chapters(App& app, std::vector<text::Chapter> chapters);
// television.cpp, an extra part of the wasm. Only `GameEntry` may name it.
std::unique_ptr<TelevisionScene> rami_television_entry(App& app, SessionPtr session);

// A position to play from, for a tutorial or a puzzle. The player has seat 0.
rami::Link scripted_link(const rami::Setup& setup);

// extra_parts.cpp: each of these opens the tutorial, the review or a screen of pages/, once that code has
// come.
ScreenPtr rami_tutorial(App& app);
enum class RamiPage : std::uint8_t { Setup, Daily, NextPuzzle, Record, Lessons };
ScreenPtr rami_page(App& app, RamiPage page);
ScreenPtr rami_result(App& app, SessionPtr session);
// The link must outlive these three.
ScreenPtr rami_review(App& app, const rami::Link& link);
ScreenPtr rami_log_sheet(App& app, const rami::Link& link);
ScreenPtr rami_score_sheet(App& app, const rami::Link& link);
void draw_rami_rules_choice(App& app, ui::List& list, const SessionPtr& session);
ScreenPtr rami_lesson(App& app, rami::Lesson lesson);
// Offers the rules that a link gave, or says what is wrong with it.
ScreenPtr rami_linked_rules(App& app, std::string rules, std::string name);
// Null until marlene/ has come. Someone must have requested it.
const struct RamiMarlene* rami_marlene();
// Opens the puzzle whose `place` had these details, with its moves. False if they name none.
bool reopen_puzzle(App& app, std::string_view details);
inline constexpr std::string_view kPuzzlePlace = " puzzle ";

inline rami::Record& record_of(App& app) { return app.table(rami::kId).record.as<rami::Record>(); }

// daily.cpp
Player daily_rival_of(App& app, Day day);
// For the home screen: the days played in a row, if any.
std::string daily_streak_note(const LocalTable& table);
// « Donne du jour », or the date of an earlier one.
std::string daily_name(Day day);
// Whether « Reprendre la partie » opens the day's deal: it was played last, or no match is unfinished.
inline bool resumes_daily(const Table& table) {
  return table.unfinished_day() && (table.is_daily() || !table.is_unfinished());
}
void resume_daily(App& app);
std::string rami_resume_words(const LocalTable& table);

}  // namespace cartes::screens
