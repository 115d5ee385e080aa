#include "games/rami/text/tutorial.h"

#include "cards/notation.h"
#include "text/messages.h"

namespace cartes::text {

std::vector<Chapter> tutorial_chapters() {
  return {
      {tutorial_draw_title(),
       "5H 6H 9S 9D 9C 2C 4S KD",
       "",
       "QS",
       {{"draw", tutorial_draw_prompt(), tutorial_draw_correction()}},
       tutorial_draw_praise()},
      {tutorial_run_title(),
       "5H 6H 9S 9D 9C 2C 4S KD 7H",
       "",
       "QS",
       {{"meld 5H 6H 7H", tutorial_run_prompt(), tutorial_run_correction()}},
       tutorial_run_praise()},
      {tutorial_set_title(),
       "9S 9D 9C 2C 4S KD",
       "5H 6H 7H",
       "QS",
       {{"meld 9S 9D 9C", tutorial_set_prompt(), tutorial_set_correction()},
        {"discard KD", tutorial_set_prompt_2(), tutorial_set_correction_2()}},
       tutorial_set_praise()},
      {tutorial_ace_title(),
       "QC KC 2C 4S 8D TD",
       "5H 6H 7H/9S 9D 9C",
       "AC",
       {{"take", tutorial_ace_prompt(), tutorial_ace_correction()},
        {"meld QC KC AC", tutorial_ace_prompt_2(), tutorial_ace_correction_2()}},
       tutorial_ace_praise()},
      {tutorial_joker_title(),
       "2C 4S 8D TD JK",
       "5H 6H 7H/9S 9D 9C/QC KC AC",
       "KD",
       {{"meld 8D JK TD", tutorial_joker_prompt(), tutorial_joker_correction()}},
       tutorial_joker_praise()},
      {tutorial_extend_title(),
       "8H QS 4C 4D 2S",
       "5H 6H 7H/9S 9D 9C/JS JK KS",
       "KD",
       {{"extend 0 5H 6H 7H 8H", tutorial_extend_prompt(), tutorial_extend_correction()}},
       tutorial_extend_praise()},
      {tutorial_swap_title(),
       "QS 4C 4D 2S",
       "5H 6H 7H 8H/9S 9D 9C/JS JK KS",
       "KD",
       {{"swap 2 QS", tutorial_swap_prompt(), tutorial_swap_correction()},
        {"meld 4C 4D JK", tutorial_swap_prompt_2(), tutorial_swap_correction_2()}},
       tutorial_swap_praise()},
      {tutorial_win_title(),
       "2S",
       "5H 6H 7H 8H/9S 9D 9C/JS QS KS/4C 4D JK",
       "KD",
       {{"discard 2S", tutorial_win_prompt(), tutorial_win_correction()}},
       tutorial_win_praise()},
  };
}

rami::Action move_of(const Exercise& exercise) { return *rami::parse_action(exercise.move); }

rami::Setup setup_for(const Chapter& chapter) {
  const rami::ActionKind first = move_of(chapter.exercises.front()).kind;
  const bool draws = first == rami::ActionKind::Draw || first == rami::ActionKind::Take;
  rami::Setup setup{.hands = {*parse_cards(chapter.hand), *parse_cards("3H 6S TC JD")},
                    .discard = *parse_cards(chapter.discard),
                    .stock = *parse_cards("7H"),
                    .opened = {!chapter.table.empty(), true},
                    .phase = draws ? rami::Phase::Draw : rami::Phase::Play,
                    .rules = *rami::parse_rules(chapter.rules)};
  for (const std::string_view meld : split(chapter.table, '/')) setup.table.push_back(*parse_cards(meld));
  return setup;
}

bool answers(const Exercise& exercise, const rami::Action& action) {
  const rami::Action expected = move_of(exercise);
  return action.kind == expected.kind && action.meld == expected.meld &&
         rami::sorted_by_suit(action.cards) == rami::sorted_by_suit(expected.cards);
}

}  // namespace cartes::text
