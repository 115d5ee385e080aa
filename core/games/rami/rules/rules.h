#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// House rules. docs/rami.md says what each one means.
namespace cartes::rami {

enum class MatchEnd : std::uint8_t { Open, Rounds, Points };

inline constexpr int kMaxMatchRounds = 99;
inline constexpr int kMaxMatchPoints = 9999;
inline constexpr int kUnopenedScore = 100;

struct Rules {
  int cards = 13;
  int jokers = 6;
  int opening = 0;
  bool pure = false;           // the opening includes a run with no joker
  bool one_joker = false;      // in a meld, instead of half its cards
  bool lay_taken = false;      // a card taken from the discard pile is laid in that turn
  bool full_set_swap = false;  // a set gives up a joker only once it holds four cards
  int joker_points = 25;
  bool flat_unopened = false;  // a player who never opened scores kUnopenedScore
  bool dry = false;            // going out in the turn of one's opening doubles the others' scores
  int clock = 45;              // seconds a turn; 0 for none
  MatchEnd match = MatchEnd::Open;
  int goal = 0;  // the rounds or the points that end the match

  // Whether a first meld may not be enough to open.
  bool has_opening() const { return opening > 0 || pure; }
  bool is_match() const { return match != MatchEnd::Open; }

  bool operator==(const Rules&) const = default;
};

// The rules that are a choice among a few values: all but the end of the match.
enum class Rule : std::uint8_t {
  Cards,
  Jokers,
  Opening,
  Pure,
  OneJoker,
  LayTaken,
  FullSetSwap,
  JokerPoints,
  FlatUnopened,
  Dry,
  Clock,
};
inline constexpr int kRuleCount = static_cast<int>(Rule::Clock) + 1;

// In rising order. A rule that is on or off has 0 and 1.
std::span<const int> choices_of(Rule rule);
int value_of(const Rules& rules, Rule rule);
Rules with(Rules rules, Rule rule, int value);
inline Rules with_clock_if(bool timed, const Rules& rules) {
  return timed ? rules : with(rules, Rule::Clock, 0);
}
// With a usual goal, unless the match already ends that way.
Rules with_end(Rules rules, MatchEnd end);
// The next usual goal up (`way` 1) or down (-1). Unchanged if there is none.
Rules with_next_goal(Rules rules, int way);
bool is_valid(const Rules& rules);

enum class Preset : std::uint8_t { Marlene, FiftyOne, SeventyOne, Thirty };
inline constexpr std::array kPresets{Preset::Marlene, Preset::FiftyOne, Preset::SeventyOne, Preset::Thirty};

Rules rules_of(Preset preset);
// Whatever the clock and the match's length, which do not change how a round is played.
std::optional<Preset> preset_of(const Rules& rules);
// Keeps the clock, and a length that was chosen for another preset.
Rules with_preset(const Rules& rules, Preset preset);

// As the console writes them. "rules" names a preset, and comes first since it resets the others.
inline constexpr std::string_view kRuleNames =
    "rules cards jokers opening pure meld_jokers take set_swap joker_points unopened dry clock match";
// Empty if the name or the value is unknown.
std::optional<Rules> with(Rules rules, std::string_view name, std::string_view value);
// What differs from the default: "jokers=4 opening=51 match=points:501".
std::string to_text(const Rules& rules);
std::optional<Rules> parse_rules(std::string_view text);

}  // namespace cartes::rami
