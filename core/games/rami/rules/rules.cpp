#include "rami/rules/rules.h"

#include <charconv>
#include <utility>

#include "cards/lists.h"
#include "cards/notation.h"

namespace cartes::rami {
namespace {

// A rule is either a number or a flag.
struct Field {
  std::string_view name;
  int Rules::* number = nullptr;
  std::array<int, 5> choices{0, 1};
  std::size_t count = 2;
  bool Rules::* flag = nullptr;
  std::array<std::string_view, 2> words{"off", "on"};
};

// In the order of Rule.
constexpr std::array<Field, kRuleCount> kFields{{
    {"cards", &Rules::cards, {13, 14}},
    {"jokers", &Rules::jokers, {0, 2, 4, 6}, 4},
    {"opening", &Rules::opening, {0, 30, 40, 51, 71}, 5},
    {.name = "pure", .flag = &Rules::pure},
    {.name = "meld_jokers", .flag = &Rules::one_joker, .words = {"half", "one"}},
    {.name = "take", .flag = &Rules::lay_taken, .words = {"free", "lay"}},
    {.name = "set_swap", .flag = &Rules::full_set_swap, .words = {"any", "four"}},
    {"joker_points", &Rules::joker_points, {20, 25, 30, 50}, 4},
    {.name = "unopened", .flag = &Rules::flat_unopened, .words = {"hand", "100"}},
    {.name = "dry", .flag = &Rules::dry},
    {"clock", &Rules::clock, {0, 30, 45, 90}, 4},
}};

// In the order of Preset: its name, then how it differs from the default.
constexpr std::array<std::array<std::string_view, 2>, kPresets.size()> kPresetTexts{{
    {"marlene", ""},
    {"51",
     "jokers=4 opening=51 pure=on meld_jokers=one take=lay set_swap=four joker_points=20 unopened=100 dry=on "
     "match=points:501"},
    {"71",
     "cards=14 jokers=4 opening=71 pure=on meld_jokers=one take=lay set_swap=four unopened=100 "
     "match=points:700"},
    {"30", "opening=30 joker_points=20 dry=on match=points:500"},
}};

const Field& field_of(Rule rule) { return kFields[static_cast<int>(rule)]; }

std::string word_for(Rule rule, int value) {
  const Field& field = field_of(rule);
  return field.flag != nullptr ? std::string(field.words[value]) : std::to_string(value);
}

std::string match_word(const Rules& rules) {
  if (!rules.is_match()) return "open";
  return (rules.match == MatchEnd::Rounds ? "rounds:" : "points:") + std::to_string(rules.goal);
}

std::optional<Rules> with_match(Rules rules, std::string_view word) {
  const std::string_view digits = word.substr(word.find(':') + 1);
  rules.match = word == "open"               ? MatchEnd::Open
                : word.starts_with("rounds") ? MatchEnd::Rounds
                                             : MatchEnd::Points;
  rules.goal = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), rules.goal);
  return is_valid(rules) && match_word(rules) == word ? std::optional(rules) : std::nullopt;
}

Rules as_long_as(const Rules& model, Rules rules) {
  rules.match = model.match;
  rules.goal = model.goal;
  return rules;
}

}  // namespace

std::span<const int> choices_of(Rule rule) { return {field_of(rule).choices.data(), field_of(rule).count}; }

int value_of(const Rules& rules, Rule rule) {
  const Field& field = field_of(rule);
  return field.flag != nullptr ? static_cast<int>(rules.*field.flag) : rules.*field.number;
}

Rules with(Rules rules, Rule rule, int value) {
  if (const Field& field = field_of(rule); field.flag != nullptr) {
    rules.*field.flag = value != 0;
  } else {
    rules.*field.number = value;
  }
  return rules;
}

Rules with_end(Rules rules, MatchEnd end) {
  constexpr std::array kUsualGoals{0, 5, 500};
  if (std::exchange(rules.match, end) != end) rules.goal = kUsualGoals.at(static_cast<int>(end));
  return rules;
}

Rules with_next_goal(Rules rules, int way) {
  constexpr std::array kPointGoals{100, 150, 200, 250, 300, 400, 500, 501, 700, 1000, 1001, 1500, 2000};
  for (Rules next = rules; is_valid(next);) {
    next.goal += way;
    if (is_valid(next) && (rules.match == MatchEnd::Rounds || contains(kPointGoals, next.goal))) return next;
  }
  return rules;
}

bool is_valid(const Rules& rules) {
  for (int index = 0; index < kRuleCount; ++index) {
    const auto rule = static_cast<Rule>(index);
    if (!contains(choices_of(rule), value_of(rules, rule))) return false;
  }
  if (!rules.is_match()) return rules.goal == 0;
  return rules.match <= MatchEnd::Points && rules.goal > 0 &&
         rules.goal <= (rules.match == MatchEnd::Rounds ? kMaxMatchRounds : kMaxMatchPoints);
}

Rules rules_of(Preset preset) { return *parse_rules(kPresetTexts[static_cast<int>(preset)][1]); }

std::optional<Preset> preset_of(const Rules& rules) {
  for (const Preset preset : kPresets) {
    if (as_long_as(rules, with(rules_of(preset), Rule::Clock, rules.clock)) == rules) return preset;
  }
  return std::nullopt;
}

Rules with_preset(const Rules& rules, Preset preset) {
  const Rules wanted = with(rules_of(preset), Rule::Clock, rules.clock);
  const std::optional<Preset> current = preset_of(rules);
  const bool has_own_length = current && as_long_as(rules_of(*current), rules) != rules;
  return has_own_length ? as_long_as(rules, wanted) : wanted;
}

std::optional<Rules> with(Rules rules, std::string_view name, std::string_view value) {
  if (name == "match") return with_match(rules, value);
  for (const Preset preset : kPresets) {
    if (name == "rules" && value == kPresetTexts[static_cast<int>(preset)][0]) return rules_of(preset);
  }
  for (int index = 0; index < kRuleCount; ++index) {
    const auto rule = static_cast<Rule>(index);
    for (const int choice : choices_of(rule)) {
      if (name == field_of(rule).name && value == word_for(rule, choice)) return with(rules, rule, choice);
    }
  }
  return std::nullopt;
}

std::string to_text(const Rules& rules) {
  std::string text;
  const auto add = [&](std::string_view name, const std::string& value) {
    text.append(text.empty() ? "" : " ").append(name).append("=").append(value);
  };
  for (int index = 0; index < kRuleCount; ++index) {
    const auto rule = static_cast<Rule>(index);
    const int value = value_of(rules, rule);
    if (value != value_of(Rules(), rule)) add(field_of(rule).name, word_for(rule, value));
  }
  if (rules.is_match()) add("match", match_word(rules));
  return text;
}

std::optional<Rules> parse_rules(std::string_view text) {
  std::optional<Rules> rules = Rules();
  for (const std::string_view word : split(text, ' ')) {
    const std::size_t equals = word.find('=');
    if (rules) rules = with(*rules, word.substr(0, equals), word.substr(equals + 1));
  }
  return rules;
}

}  // namespace cartes::rami
