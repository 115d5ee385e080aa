#pragma once

#include "games/rami/screens.h"

// The screens that a round does not need. This folder is an extra part of the wasm: from outside it, open
// them through the functions of ../screens.h.
namespace cartes::screens {

namespace pages {
ScreenPtr setup(App& app);
ScreenPtr house_rules(App& app, SessionPtr session);
// rules_choice.cpp
void choose_rules(Session& session, const rami::Rules& rules);
// The clock stays on or off, unless the set has none.
void choose_rule_set(Session& session, const rami::RuleSet& set);
// Chips in rows of three. Returns the one that was tapped.
std::optional<int> draw_chips(ui::List& list, const std::vector<std::string>& names,
                              const std::function<bool(int)>& is_on);
std::vector<std::string> preset_names();
// The presets and the player's own sets.
void draw_rule_sets(App& app, ui::List& list, const SessionPtr& session);
// Those, the way to each rule, and the table's switches.
void draw_rules_choice(App& app, ui::List& list, const SessionPtr& session);
// rule_sets.cpp
void draw_rule_set_actions(App& app, ui::List& list, const SessionPtr& session);
ScreenPtr linked_rules(App& app, std::string_view rules, std::string_view name);
// house_rules.cpp: a line for each rule that differs from the default.
std::vector<std::string> changed_rules(const rami::Rules& rules);

// A round's result, or its match's once that is over.
ScreenPtr recap(App& app, SessionPtr session);
// That day's result, or the way into its deal. `round` is the session of a try that has just ended, or null.
ScreenPtr daily(App& app, Day day, SessionPtr round = nullptr);
void share_daily(App& app, Day day);

ScreenPtr log_sheet(App& app, const rami::Link& link);
ScreenPtr score_sheet(App& app, const rami::Link& link);
ScreenPtr record(App& app);
ScreenPtr puzzle_list(App& app);
ScreenPtr puzzle(App& app, int number);
// From what follows kPuzzlePlace in a puzzle's `place`.
ScreenPtr reopened_puzzle(App& app, std::string_view details);
ScreenPtr lesson_list(App& app);
ScreenPtr lesson(App& app, rami::Lesson lesson);
}  // namespace pages

struct RamiPages {
  ScreenPtr (*page)(App&, RamiPage);
  ScreenPtr (*result)(App&, SessionPtr);
  decltype(&pages::log_sheet) log_sheet;
  decltype(&pages::score_sheet) score_sheet;
  decltype(&pages::draw_rules_choice) draw_rules_choice;
  decltype(&pages::lesson) lesson;
  decltype(&pages::linked_rules) linked_rules;
  decltype(&pages::reopened_puzzle) reopened_puzzle;
};

const RamiPages& rami_pages_entry();

}  // namespace cartes::screens
