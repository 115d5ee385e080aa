#include "games/rami/text/tutorial.h"

#include "cards/notation.h"
#include "text/messages.h"

namespace cartes::text {

std::vector<Chapter> rami_course() {
  return {
      {lesson_draw_title(),
       "5H 6H 9S 9D 9C 2C 4S KD",
       "",
       "QS",
       {{"draw", lesson_draw_prompt(), lesson_draw_correction()}},
       lesson_draw_praise()},
      {lesson_run_title(),
       "5H 6H 9S 9D 9C 2C 4S KD 7H",
       "",
       "QS",
       {{"meld 5H 6H 7H", lesson_run_prompt(), lesson_run_correction()}},
       lesson_run_praise()},
      {lesson_set_title(),
       "9S 9D 9C 2C 4S KD",
       "5H 6H 7H",
       "QS",
       {{"meld 9S 9D 9C", lesson_set_prompt(), lesson_set_correction()},
        {"discard KD", lesson_set_prompt_2(), lesson_set_correction_2()}},
       lesson_set_praise()},
      {lesson_ace_title(),
       "QC KC 2C 4S 8D TD",
       "5H 6H 7H/9S 9D 9C",
       "AC",
       {{"take", lesson_ace_prompt(), lesson_ace_correction()},
        {"meld QC KC AC", lesson_ace_prompt_2(), lesson_ace_correction_2()}},
       lesson_ace_praise()},
      {lesson_joker_title(),
       "2C 4S 8D TD JK",
       "5H 6H 7H/9S 9D 9C/QC KC AC",
       "KD",
       {{"meld 8D JK TD", lesson_joker_prompt(), lesson_joker_correction()}},
       lesson_joker_praise()},
      {lesson_extend_title(),
       "8H QS 4C 4D 2S",
       "5H 6H 7H/9S 9D 9C/JS JK KS",
       "KD",
       {{"extend 0 5H 6H 7H 8H", lesson_extend_prompt(), lesson_extend_correction()}},
       lesson_extend_praise()},
      {lesson_swap_title(),
       "QS 4C 4D 2S",
       "5H 6H 7H 8H/9S 9D 9C/JS JK KS",
       "KD",
       {{"swap 2 QS", lesson_swap_prompt(), lesson_swap_correction()},
        {"meld 4C 4D JK", lesson_swap_prompt_2(), lesson_swap_correction_2()}},
       lesson_swap_praise()},
      {lesson_win_title(),
       "2S",
       "5H 6H 7H 8H/9S 9D 9C/JS QS KS/4C 4D JK",
       "KD",
       {{"discard 2S", lesson_win_prompt(), lesson_win_correction()}},
       lesson_win_praise()},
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
                    .phase = draws ? rami::Phase::Draw : rami::Phase::Play};
  for (const std::string_view meld : split(chapter.table, '/')) setup.table.push_back(*parse_cards(meld));
  return setup;
}

bool answers(const Exercise& exercise, const rami::Action& action) {
  const rami::Action expected = move_of(exercise);
  return action.kind == expected.kind && action.meld == expected.meld &&
         rami::sorted_by_suit(action.cards) == rami::sorted_by_suit(expected.cards);
}

}  // namespace cartes::text
