#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The rules that a table chooses. house_rules.inc lists them.
namespace cartes::rami {

enum class MatchEnd : std::uint8_t { Open, Rounds, Points };

inline constexpr int kMaxMatchRounds = 99;
inline constexpr int kMaxMatchPoints = 9999;
inline constexpr int kUnopenedScore = 100;

#define NUMBER_RULE(...)
#define FLAG_RULE(...)
#define WORD_RULE(name, place, Type, Usual, usual_word, Other, other_word) \
  enum class Type : std::uint8_t { Usual, Other };
#include "rami/rules/house_rules.inc"

struct Rules {
#define NUMBER_RULE(name, place, usual, ...) int name = usual;
#define FLAG_RULE(name, place) bool name = false;
#define WORD_RULE(name, place, Type, Usual, ...) Type name = Type::Usual;
#include "rami/rules/house_rules.inc"
  MatchEnd match = MatchEnd::Open;
  int goal = 0;  // the rounds or the points that end the match

  // Whether a first meld may not be enough to open.
  bool has_opening() const { return opening > 0 || pure; }
  bool is_match() const { return match != MatchEnd::Open; }

  bool operator==(const Rules&) const = default;
};

// A row of house_rules.inc, for code that treats every rule alike. The end of the match is not one.
struct HouseRule {
  std::string_view name;
  std::vector<int> choices;             // In rising order. A switch has 0 and 1.
  std::vector<std::string_view> words;  // For a switch, the console's word for each.
  int (*get)(const Rules&);
  void (*set)(Rules&, int);
};

std::span<const HouseRule> house_rules();

inline Rules with_clock(Rules rules, int seconds) {
  rules.clock = seconds;
  return rules;
}
inline Rules with_clock_if(bool timed, const Rules& rules) { return timed ? rules : with_clock(rules, 0); }
// With a usual goal, unless the match already ends that way.
Rules with_end(Rules rules, MatchEnd end);
// The next usual goal up (`way` 1) or down (-1). Unchanged if there is none.
Rules with_next_goal(Rules rules, int way);
bool is_valid(const Rules& rules);

enum class Preset : std::uint8_t { Classic, FiftyOne, SeventyOne, Thirty, Tallage };
inline constexpr std::array kPresets{Preset::Classic, Preset::FiftyOne, Preset::SeventyOne, Preset::Thirty,
                                     Preset::Tallage};

Rules rules_of(Preset preset);
// Whatever the clock and the match's length, which do not change how a round is played.
std::optional<Preset> preset_of(const Rules& rules);
// Keeps the clock, and a length that was chosen for another preset.
Rules with_preset(const Rules& rules, Preset preset);

// As the console writes them, with spaces between. "rules" names a preset, and comes first since it resets
// the others.
std::string rule_names();
// Empty if the name or the value is unknown.
std::optional<Rules> with(Rules rules, std::string_view name, std::string_view value);
// What differs from the default: "jokers=4 opening=51 match=points:501".
std::string to_text(const Rules& rules);
std::optional<Rules> parse_rules(std::string_view text);

}  // namespace cartes::rami
