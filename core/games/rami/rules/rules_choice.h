#pragma once

#include "rami/rules/rules.h"

namespace cartes::rami {

// The rules chosen for the next match, on a phone or in a room. Read and change the clock only through the
// functions: to their callers it is one value, `Rules::clock`, which is 0 when it is off.
struct RulesChoice {
  Rules rules;                // Its clock is the length that the switch brings back, and never 0.
  std::optional<bool> timed;  // Empty until someone chooses: the clock is then on for two people or more.

  Rules for_people(int people) const { return with_clock_if(timed.value_or(people > 1), rules); }

  // `wanted` is an edit of `for_people(people)`. The clock keeps its default unless the edit changed it.
  void choose(const Rules& wanted, int people) {
    if (wanted.clock != for_people(people).clock) timed = wanted.clock > 0;
    rules = wanted.clock > 0 ? wanted : with(wanted, Rule::Clock, rules.clock);
  }

  bool operator==(const RulesChoice&) const = default;
};

inline bool is_valid(const RulesChoice& choice) { return is_valid(choice.rules) && choice.rules.clock > 0; }

}  // namespace cartes::rami
