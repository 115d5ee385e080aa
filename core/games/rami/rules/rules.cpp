#include "rami/rules/rules.h"

#include <charconv>
#include <utility>

#include "cards/lists.h"
#include "cards/notation.h"

namespace cartes::rami {
namespace {

template <auto kField>
HouseRule row_of(std::string_view name, std::vector<int> choices, std::vector<std::string_view> words = {}) {
  using Value = std::remove_cvref_t<decltype(Rules().*kField)>;
  return {name, std::move(choices), std::move(words),
          [](const Rules& rules) { return static_cast<int>(rules.*kField); },
          [](Rules& rules, int value) { rules.*kField = static_cast<Value>(value); }};
}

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
    {"tallage", "rules=71 raise=on"},
}};

std::string word_for(const HouseRule& rule, int value) {
  return rule.words.empty() ? std::to_string(value) : std::string(rule.words[value]);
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

std::span<const HouseRule> house_rules() {
  static const std::vector<HouseRule> kRows{
#define NUMBER_RULE(name, place, usual, ...) row_of<&Rules::name>(#name, {__VA_ARGS__}),
#define FLAG_RULE(name, place) row_of<&Rules::name>(#name, {0, 1}, {"off", "on"}),
#define WORD_RULE(name, place, Type, Usual, usual_word, Other, other_word) \
  row_of<&Rules::name>(#name, {0, 1}, {usual_word, other_word}),
#include "rami/rules/house_rules.inc"
  };
  return kRows;
}

std::string rule_names() {
  std::string names = "rules";
  for (const HouseRule& rule : house_rules()) names.append(" ").append(rule.name);
  return names + " match";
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
  for (const HouseRule& rule : house_rules()) {
    if (!contains(rule.choices, rule.get(rules))) return false;
  }
  if (!rules.is_match()) return rules.goal == 0;
  return rules.match <= MatchEnd::Points && rules.goal > 0 &&
         rules.goal <= (rules.match == MatchEnd::Rounds ? kMaxMatchRounds : kMaxMatchPoints);
}

Rules rules_of(Preset preset) { return *parse_rules(kPresetTexts[static_cast<int>(preset)][1]); }

std::optional<Preset> preset_of(const Rules& rules) {
  for (const Preset preset : kPresets) {
    if (as_long_as(rules, with_clock(rules_of(preset), rules.clock)) == rules) return preset;
  }
  return std::nullopt;
}

Rules with_preset(const Rules& rules, Preset preset) {
  const Rules wanted = with_clock(rules_of(preset), rules.clock);
  const std::optional<Preset> current = preset_of(rules);
  const bool has_own_length = current && as_long_as(rules_of(*current), rules) != rules;
  return has_own_length ? as_long_as(rules, wanted) : wanted;
}

std::optional<Rules> with(Rules rules, std::string_view name, std::string_view value) {
  if (name == "match") return with_match(rules, value);
  for (const Preset preset : kPresets) {
    if (name == "rules" && value == kPresetTexts[static_cast<int>(preset)][0]) return rules_of(preset);
  }
  for (const HouseRule& rule : house_rules()) {
    for (const int choice : rule.choices) {
      if (name != rule.name || value != word_for(rule, choice)) continue;
      rule.set(rules, choice);
      return rules;
    }
  }
  return std::nullopt;
}

std::string to_text(const Rules& rules) {
  std::string text;
  const auto add = [&](std::string_view name, const std::string& value) {
    text.append(text.empty() ? "" : " ").append(name).append("=").append(value);
  };
  for (const HouseRule& rule : house_rules()) {
    const int value = rule.get(rules);
    if (value != rule.get(Rules())) add(rule.name, word_for(rule, value));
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
