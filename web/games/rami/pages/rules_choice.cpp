// Choosing a table's rules, on the set-up screen and in a room.
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens::pages {
namespace {

void draw_clock_switch(ui::List& list, Session& session) {
  const rami::Rules timed_rules = rami::stored_rules(session.table().rules);
  bool timed = rami::next_rules(session.table()).clock > 0;
  const bool waits =
      session.table().has_lobby && timed != session.table().unfinished_match_timed.value_or(timed);
  if (ui::switch_row(list, text::clock_label(),
                     waits ? text::for_next_round() : text::clock_note(timed_rules.clock), timed))
    choose_rules(session, with_clock_if(timed, timed_rules));
}

}  // namespace

void choose_rules(Session& session, const rami::Rules& rules) {
  if (rules != rami::next_rules(session.table())) session.set_rules(rami::with_rules(session.table(), rules));
}

void choose_rule_set(Session& session, const rami::RuleSet& set) {
  TableRules rules = rami::with_rules(session.table(), set.rules);
  if (set.rules.clock > 0) rules.timed = session.table().rules.timed;
  session.set_rules(rules);
}

std::optional<int> draw_chips(ui::List& list, const std::vector<std::string>& names,
                              const std::function<bool(int)>& is_on) {
  constexpr int kChipsInRow = 3;
  std::optional<int> tapped;
  Rect row;
  for (int index = 0; index < std::ssize(names); ++index) {
    if (index % kChipsInRow == 0) row = list.next(kTouchSize, 6);
    const ui::ScopedId scope(index);
    if (ui::chip(row.column(index % kChipsInRow, kChipsInRow, 6), names[index], is_on(index))) tapped = index;
  }
  return tapped;
}

std::vector<std::string> preset_names() {
  std::vector<std::string> names;
  names.reserve(rami::kPresets.size());
  for (const rami::Preset preset : rami::kPresets)
    names.push_back(text::preset_name(static_cast<int>(preset)));
  return names;
}

void draw_rule_sets(App& app, ui::List& list, const SessionPtr& session) {
  if (session->table().has_lobby && session->table().is_unfinished())
    list.paragraph(text::for_next_match(), {.size = 14, .color = ui::kWater, .align = ui::Align::Left});
  const rami::Rules rules = rami::next_rules(session->table());
  const rami::RuleSets& sets = record_of(app).rule_sets;
  const std::optional<rami::Preset> preset = preset_of(rules);
  const rami::RuleSet* named = find_rules(sets, rules);
  const int presets = static_cast<int>(rami::kPresets.size());
  std::vector<std::string> names = preset_names();
  for (const rami::RuleSet& set : sets) names.push_back(text::isolated(set.name));
  const std::optional<int> tapped = draw_chips(list, names, [&](int index) {
    return index < presets ? preset == rami::kPresets.at(index)
                           : with_clock(sets[index - presets].rules, rules.clock) == rules;
  });
  if (!tapped) return;
  Callback choose;
  if (*tapped < presets) {
    choose = [session, wanted = with_preset(rules, rami::kPresets.at(*tapped))] {
      choose_rules(*session, wanted);
    };
  } else {
    choose = [session, set = sets[*tapped - presets]] { choose_rule_set(*session, set); };
  }
  if (preset || named != nullptr) return choose();
  app.open(dialog(app, {.title = text::drop_house_rules(),
                        .body = text::drop_house_rules_note(),
                        .accept = text::drop_house_rules_button(),
                        .on_accept = choose,
                        .decline = text::cancel(),
                        .destroys = true}));
}

void draw_rules_choice(App& app, ui::List& list, const SessionPtr& session) {
  draw_rule_sets(app, list, session);
  if (ui::link_row(list.next(66), text::house_rules(),
                   text::rules_in_brief(rami::next_rules(session->table()))))
    app.open(house_rules(app, session));
  if (!session->table().is_over_days) draw_clock_switch(list, *session);
  TableRules rules = session->table().rules;
  if (ui::switch_row(list, text::assist_rule(), text::assist_rule_note(), rules.assist))
    session->set_rules(rules);
}

}  // namespace cartes::screens::pages
