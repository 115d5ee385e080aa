#include "games/rami/text/words.h"

namespace cartes::text {
namespace {

// The rules in force that no other topic tells.
std::vector<Text> other_house_rules(const rami::Rules& rules) {
  std::vector<Text> lines;
  if (rules.raise) lines.emplace_back(rule_raise_note());
  if (rules.extra_card) lines.emplace_back(rule_extra_card_note());
  if (rules.take_first == rami::EarlyTake::Barred) lines.emplace_back(rule_take_first_note());
  if (rules.take_last == rami::LastCardTake::Barred) lines.emplace_back(rule_take_last_note());
  if (rules.swapped == rami::OwedJoker::NewMeld) lines.emplace_back(rule_swapped_note());
  if (rules.layoff == rami::LayOff::NextTurn) lines.emplace_back(rule_layoff_note());
  if (rules.bonus > 0) lines.push_back(rami_rules_bonus(rules.bonus, rules.dry));
  return lines;
}

}  // namespace

std::vector<Topic> rami_rules(const rami::Rules& rules) {
  std::vector<Topic> topics{
      {rules_name(rules), rules_in_brief(rules)},
      {rami_rules_goal_title(), rami_rules_goal(rules.cards)},
      {rami_rules_turn_title(), rami_rules_turn(rules.take == rami::TakenCard::Lay)},
      {rami_rules_set_title(), rami_rules_set(), "9S 9D 9C/KS KH KD KC"},
      {rami_rules_run_title(), rami_rules_run(), "AH 2H 3H/JC QC KC AC"},
  };
  if (const std::vector<Text> lines = other_house_rules(rules); !lines.empty())
    topics.insert(topics.begin() + 1, {rami_rules_house_title(), joined(lines, "\n")});
  if (rules.has_opening())
    topics.push_back({rami_rules_opening_title(), rami_rules_opening(opening_words(rules), rules.pure)});
  topics.push_back({rami_rules_extend_title(),
                    rami_rules_extend(rules.has_opening(), rules.layoff == rami::LayOff::NextTurn)});
  if (rules.jokers > 0)
    topics.push_back({rami_rules_jokers_title(),
                      rami_rules_jokers(rules.jokers, rules.meld_jokers == rami::MeldJokers::One,
                                        rules.set_swap == rami::SetSwap::Four),
                      "5D JK 7D/8S 8H JK"});
  if (rules.clock > 0) topics.push_back({rami_rules_clock_title(), rami_rules_clock(rules.clock)});
  topics.push_back(
      {rami_rules_points_title(),
       rami_rules_points(rules.joker_points, rules.unopened == rami::Unopened::Flat, rules.dry)});
  topics.push_back({rami_rules_match_title(), rami_rules_match(static_cast<int>(rules.match), rules.goal)});
  topics.push_back({rami_rules_assist_title(), rami_rules_assist()});
  topics.push_back({rami_rules_keys_title(), rami_rules_keys()});
  return topics;
}

}  // namespace cartes::text
