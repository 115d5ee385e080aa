#include "games/rami/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens {
namespace {

using rami::MatchEnd;

struct RuleLook {
  int place;
  text::Phrase title;
  std::optional<text::Phrase> note;  // Only a switch has one.
};

// In the order of rami::house_rules.
constexpr std::array kRuleLooks{
#define NUMBER_RULE(name, place, ...) RuleLook{place, text::rule_##name},
#define FLAG_RULE(name, place) RuleLook{place, text::rule_##name, text::rule_##name##_note},
#define WORD_RULE(name, place, ...) FLAG_RULE(name, place)
#include "rami/rules/house_rules.inc"
};

void choose_rules(Session& session, const rami::Rules& rules) {
  if (rules != rami::next_rules(session.table())) session.set_rules(rami::with_rules(session.table(), rules));
}

void draw_presets(App& app, ui::List& list, const SessionPtr& session) {
  if (session->table().unfinished_match_timed)
    list.paragraph(text::for_next_match(), {.size = 14, .color = ui::kWater, .align = ui::Align::Left});
  const rami::Rules rules = rami::next_rules(session->table());
  std::array<std::string, rami::kPresets.size()> names;
  std::array<std::string_view, rami::kPresets.size()> labels;
  for (int index = 0; index < std::ssize(names); ++index)
    labels.at(index) = names.at(index) = text::preset_short(index);
  const std::optional<rami::Preset> preset = preset_of(rules);
  const auto tapped = ui::segmented_control(list.next(48), labels, preset ? static_cast<int>(*preset) : -1);
  if (!tapped) return;
  const rami::Rules wanted = with_preset(rules, rami::kPresets.at(*tapped));
  if (preset) return choose_rules(*session, wanted);
  app.open(dialog(app, {.title = text::drop_house_rules(),
                        .body = text::drop_house_rules_note(),
                        .accept = text::drop_house_rules_button(),
                        .on_accept = [session, wanted] { choose_rules(*session, wanted); },
                        .decline = text::cancel(),
                        .destroys = true}));
}

void draw_rule(ui::List& list, int place, rami::Rules& rules, bool has_clock) {
  const auto index = std::ranges::find(kRuleLooks, place, &RuleLook::place) - kRuleLooks.begin();
  const RuleLook& row = kRuleLooks.at(index);
  const rami::HouseRule& rule = rami::house_rules()[index];
  if (rule.name == "clock" && !has_clock) return;
  const ui::ScopedId scope(place);
  if (row.note) {
    bool on = rule.get(rules) != 0;
    if (ui::switch_row(list, row.title(), (*row.note)(), on)) rule.set(rules, on ? 1 : 0);
    return;
  }
  list.section(row.title());
  const std::span<const int> choices = rule.choices;
  std::vector<std::string> names;
  for (const int choice : choices) names.push_back(choice == 0 ? text::rule_none() : text::number(choice));
  const std::vector<std::string_view> labels(names.begin(), names.end());
  const auto current = std::ranges::find(choices, rule.get(rules)) - choices.begin();
  if (const auto tapped = ui::segmented_control(list.next(48), labels, current, row.title()))
    rule.set(rules, choices[*tapped]);
}

void draw_match(ui::List& list, rami::Rules& rules) {
  list.section(text::rule_match());
  const std::array<std::string_view, 3> ends{text::match_open(), text::match_by_rounds(),
                                             text::match_by_points()};
  if (const auto tapped =
          ui::segmented_control(list.next(48), ends, static_cast<int>(rules.match), text::rule_match()))
    rules = with_end(rules, static_cast<MatchEnd>(*tapped));
  if (!rules.is_match()) return;
  Rect row = list.next(48);
  const Rect less = row.cut_left(64, kGap);
  const Rect more = row.cut_right(64, kGap);
  const auto draw_step = [&](Rect box, int way) {
    const rami::Rules stepped = with_next_goal(rules, way);
    if (ui::button(box, way < 0 ? "–" : "+",
                   {.enabled = stepped != rules,
                    .name = way < 0 ? text::goal_less() : text::goal_more(),
                    .size = 24}))
      rules = stepped;
  };
  draw_step(less, -1);
  ui::text(row, text::as_label(text::brief_match(static_cast<int>(rules.match), rules.goal)));
  draw_step(more, 1);
}

class HouseRules : public Screen {
 public:
  HouseRules(App& owner, SessionPtr session) : Screen(owner, {}), session_(std::move(session)) {}

  void draw() override {
    ui::List list(begin_page(app, text::house_rules(), rami::kId).at_most(560, 1e4), text::house_rules());
    draw_presets(app, list, session_);
    rami::Rules rules = rami::next_rules(session_->table());
    draw_match(list, rules);
    for (int place = 1; place <= std::ssize(kRuleLooks); ++place)
      draw_rule(list, place, rules, !session_->table().is_over_days);
    choose_rules(*session_, rules);
  }

  std::vector<text::Topic> help_topics() const override {
    return text::rami_rules(rami::next_rules(session_->table()));
  }

 private:
  SessionPtr session_;
};

}  // namespace

void draw_rules_choice(App& app, ui::List& list, const SessionPtr& session) {
  draw_presets(app, list, session);
  if (ui::link_row(list.next(66), text::house_rules(),
                   text::rules_in_brief(rami::next_rules(session->table()))))
    app.open(std::make_unique<HouseRules>(app, session));
}

void draw_clock_switch(ui::List& list, const SessionPtr& session) {
  const rami::Rules timed_rules = rami::stored_rules(session->table().rules);
  bool timed = rami::next_rules(session->table()).clock > 0;
  const bool waits = timed != session->table().unfinished_match_timed.value_or(timed);
  if (ui::switch_row(list, text::clock_label(),
                     waits ? text::for_next_round() : text::clock_note(timed_rules.clock), timed))
    choose_rules(*session, with_clock_if(timed, timed_rules));
}

}  // namespace cartes::screens
