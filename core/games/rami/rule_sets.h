#pragma once

#include "rami/rules/rules.h"

// House rules under a name of the player's, such as « Chez Mamie », and the link that shares them.
namespace cartes::rami {

inline constexpr int kMaxRuleSets = 12;

struct RuleSet {
  std::string name;
  Rules rules;

  bool operator==(const RuleSet&) const = default;
};

using RuleSets = std::vector<RuleSet>;

// These two give null if there is none. A name is matched as a player's is, and rules whatever the clock.
const RuleSet* find_named(const RuleSets& sets, std::string_view name);
const RuleSet* find_rules(const RuleSets& sets, const Rules& rules);
// Replaces the set of that name, or adds one. False if the name is empty or too long, or the list is full.
bool keep(RuleSets& sets, const RuleSet& set);
// A set from a link, numbered if different rules already have its name.
RuleSet with_free_name(const RuleSets& sets, RuleSet set);
// It accepts any value.
bool are_valid(const RuleSets& sets);

// The value of a link's `regles`: "opening=51,pure=on".
std::string to_link_text(const Rules& rules);

enum class LinkFault : std::uint8_t { None, Incomplete, UnknownRule, RepeatedRule, LongName };

struct ReadLink {
  LinkFault fault = LinkFault::None;
  RuleSet set;
};

// Accepts any text for the link's `regles` and `nom`.
ReadLink read_link(std::string_view rules, std::string_view name);

}  // namespace cartes::rami
