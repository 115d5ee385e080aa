#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens::pages {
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

// Each of these headings comes before the rule at that place.
constexpr std::array<std::pair<int, text::Phrase>, 4> kRuleHeadings{{{1, text::rules_of_opening},
                                                                     {5, text::rules_of_deal},
                                                                     {10, text::rules_of_jokers},
                                                                     {14, text::rules_of_points}}};

std::string choice_name(int choice) { return choice == 0 ? text::rule_none() : text::number(choice); }

void draw_rule_title(ui::List& list, std::string_view title) {
  ui::text(list.next(24, 2).inset(4, 0), title, {.size = 16, .align = ui::Align::Left});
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
  draw_rule_title(list, row.title());
  const std::span<const int> choices = rule.choices;
  std::vector<std::string> names;
  for (const int choice : choices) names.push_back(choice_name(choice));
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
    draw_rule_sets(app, list, session_);
    // A phone that came by a room's link does not write its save.
    if (session_->table().keeps_record) draw_rule_set_actions(app, list, session_);
    rami::Rules rules = rami::next_rules(session_->table());
    draw_match(list, rules);
    for (int place = 1; place <= std::ssize(kRuleLooks); ++place) {
      for (const auto& [first, heading] : kRuleHeadings) {
        if (first == place) list.section(heading());
      }
      draw_rule(list, place, rules, !session_->table().is_over_days);
    }
    choose_rules(*session_, rules);
  }

  std::vector<text::Topic> help_topics() const override {
    return text::rami_rules(rami::next_rules(session_->table()));
  }

 private:
  SessionPtr session_;
};

}  // namespace

ScreenPtr house_rules(App& app, SessionPtr session) {
  return std::make_unique<HouseRules>(app, std::move(session));
}

std::vector<std::string> changed_rules(const rami::Rules& rules) {
  std::vector<std::string> lines;
  for (int place = 1; place <= std::ssize(kRuleLooks); ++place) {
    const auto index = std::ranges::find(kRuleLooks, place, &RuleLook::place) - kRuleLooks.begin();
    const RuleLook& row = kRuleLooks.at(index);
    const int value = rami::house_rules()[index].get(rules);
    if (value == rami::house_rules()[index].get({})) continue;
    lines.push_back(row.note ? row.title() : text::name_with_amount(row.title(), choice_name(value)));
  }
  if (rules.is_match())
    lines.push_back(text::as_label(text::brief_match(static_cast<int>(rules.match), rules.goal)));
  return lines;
}

}  // namespace cartes::screens::pages
