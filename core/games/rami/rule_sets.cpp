#include "rami/rule_sets.h"

#include "cards/lists.h"
#include "cards/notation.h"
#include "people/names.h"

namespace cartes::rami {

const RuleSet* find_named(const RuleSets& sets, std::string_view name) {
  const auto found =
      std::ranges::find_if(sets, [&](const RuleSet& set) { return name_key(set.name) == name_key(name); });
  return found == sets.end() ? nullptr : &*found;
}

const RuleSet* find_rules(const RuleSets& sets, const Rules& rules) {
  const auto found = std::ranges::find_if(
      sets, [&](const RuleSet& set) { return with_clock(set.rules, rules.clock) == rules; });
  return found == sets.end() ? nullptr : &*found;
}

bool keep(RuleSets& sets, const RuleSet& set) {
  RuleSet kept{clean_name(set.name), set.rules};
  if (kept.name.empty() || is_name_too_long(set.name)) return false;
  if (const RuleSet* earlier = find_named(sets, kept.name))
    sets.erase(sets.begin() + (earlier - sets.data()));
  if (std::ssize(sets) == kMaxRuleSets) return false;
  // The latest comes first, so that it is the one found if two have the same rules.
  sets.insert(sets.begin(), std::move(kept));
  return true;
}

RuleSet with_free_name(const RuleSets& sets, RuleSet set) {
  std::vector<std::string> names;
  for (const RuleSet& kept : sets) {
    if (kept.rules != set.rules) names.push_back(kept.name);
  }
  names.push_back(set.name);
  set.name = distinct_names(names).back();
  return set;
}

bool are_valid(const RuleSets& sets) {
  return std::ssize(sets) <= kMaxRuleSets && std::ranges::all_of(sets, [](const RuleSet& set) {
           return is_shown_name(set.name) && is_valid(set.rules);
         });
}

std::string to_link_text(const Rules& rules) {
  std::string text = to_text(rules);
  std::ranges::replace(text, ' ', ',');
  return text.empty() ? "rules=marlene" : text;
}

ReadLink read_link(std::string_view rules, std::string_view name) {
  // The name comes last in a link, so one that was cut short has none, or ends in half a letter.
  if (rules.empty() || clean_name(name).empty() || name.find("\uFFFD") != std::string_view::npos)
    return {LinkFault::Incomplete};
  if (is_name_too_long(name)) return {LinkFault::LongName};
  std::string text(rules);
  for (char& letter : text)
    letter = letter == ','                 ? ' '
             : is_within(letter, 'A', 'Z') ? static_cast<char>(letter - 'A' + 'a')
                                           : letter;
  std::optional<Rules> parsed = Rules();
  std::vector<std::string_view> named;
  for (const std::string_view word : words_of(text)) {
    const std::string_view rule = word.substr(0, word.find('='));
    parsed = with(*parsed, rule, word.substr(word.find('=') + 1));
    if (!parsed) return {LinkFault::UnknownRule};
    // A preset after a rule would undo that rule.
    if (contains(named, rule) || (rule == "rules" && !named.empty())) return {LinkFault::RepeatedRule};
    named.push_back(rule);
  }
  if (named.empty()) return {LinkFault::Incomplete};
  return {LinkFault::None, {clean_name(name), *parsed}};
}

}  // namespace cartes::rami
