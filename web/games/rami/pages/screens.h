#pragma once

#include "games/rami/screens.h"

// The screens that a round does not need. This folder is an extra part of the wasm: from outside it, open
// them through the functions of ../screens.h.
namespace cartes::screens {

namespace pages {
ScreenPtr setup(App& app);
ScreenPtr house_rules(App& app, SessionPtr session);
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
  decltype(&pages::house_rules) house_rules;
  decltype(&pages::lesson) lesson;
  decltype(&pages::linked_rules) linked_rules;
  decltype(&pages::reopened_puzzle) reopened_puzzle;
};

const RamiPages& rami_pages_entry();

}  // namespace cartes::screens
