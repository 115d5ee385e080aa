#include "games/mise_a_sec/text/words.h"

namespace cartes::text {

std::vector<Topic> sec_rules(bool sober) {
  std::vector<Text> rounds;
  rounds.reserve(sec::kQuestions.size());
  for (const sec::Question question : sec::kQuestions) {
    rounds.push_back(sec_rules_round(question_name(question), question_rule(question)));
  }
  return {
      {sec_rules_idea_title(), sec_rules_idea(stake_words(1, sober))},
      {sec_rules_rounds_title(), joined(rounds, "\n")},
      {sec_rules_cards_title(), sec_rules_cards()},
      {double_or_nothing(), sec_rules_double()},
      {pyramid_name(), sec_rules_pyramid()},
      {road_name(), sec_rules_road(stake_words(1, sober))},
      {along_label(), sec_rules_along()},
      sober ? Topic{sec_rules_dare_title(), sec_rules_dare()}
            : Topic{sec_rules_break_title(), sec_rules_break()},
      {sec_rules_evening_title(), sec_rules_evening()},
  };
}

}  // namespace cartes::text
