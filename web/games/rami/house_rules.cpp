#include "games/rami/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens {
namespace {

using rami::MatchEnd;
using rami::Rule;

struct RuleRow {
  Rule rule;
  text::Phrase title;
  // Only a rule that is on or off has one.
  std::optional<text::Phrase> note;
};

constexpr std::array<RuleRow, rami::kRuleCount> kRows{{
    {Rule::Opening, text::rule_opening},
    {Rule::Pure, text::rule_pure, text::rule_pure_note},
    {Rule::Cards, text::rule_cards},
    {Rule::LayTaken, text::rule_lay_taken, text::rule_lay_taken_note},
    {Rule::Jokers, text::rule_jokers},
    {Rule::OneJoker, text::rule_one_joker, text::rule_one_joker_note},
    {Rule::FullSetSwap, text::rule_full_set, text::rule_full_set_note},
    {Rule::JokerPoints, text::rule_joker_points},
    {Rule::FlatUnopened, text::rule_flat, text::rule_flat_note},
    {Rule::Dry, text::rule_dry, text::rule_dry_note},
    {Rule::Clock, text::rule_clock},
}};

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

void draw_rule(ui::List& list, const RuleRow& row, rami::Rules& rules) {
  const ui::ScopedId scope(static_cast<int>(row.rule));
  if (row.note) {
    bool on = value_of(rules, row.rule) != 0;
    if (ui::switch_row(list, row.title(), (*row.note)(), on)) rules = with(rules, row.rule, on ? 1 : 0);
    return;
  }
  list.section(row.title());
  const std::span<const int> choices = choices_of(row.rule);
  std::vector<std::string> names;
  for (const int choice : choices) names.push_back(choice == 0 ? text::rule_none() : text::number(choice));
  const std::vector<std::string_view> labels(names.begin(), names.end());
  const auto current = std::ranges::find(choices, value_of(rules, row.rule)) - choices.begin();
  if (const auto tapped = ui::segmented_control(list.next(48), labels, current, row.title()))
    rules = with(rules, row.rule, choices[*tapped]);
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
    for (const RuleRow& row : kRows) draw_rule(list, row, rules);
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
