#include "games/rami/text/tutorial.h"

namespace cartes::text {

Chapter lesson_chapter(rami::Lesson lesson) {
  const std::string title = lesson_title(static_cast<int>(lesson));
  if (lesson == rami::Lesson::Opening) {
    return {title,
            "8H 9H TH KS KC JK 2C 5D",
            "",
            "4S",
            {{"meld 8H 9H TH", lesson_opening_prompt(), lesson_opening_correction()},
             {"meld KS KC JK", lesson_opening_prompt_2(), lesson_opening_correction_2()}},
            lesson_opening_praise(),
            "opening=51 pure=on"};
  }
  if (lesson == rami::Lesson::TakenCard) {
    return {title,
            "5C 6C 9H QD 2S",
            "JH QH KH/8S 8H 8D",
            "7C",
            {{"take", lesson_taken_prompt(), lesson_taken_correction()},
             {"meld 5C 6C 7C", lesson_taken_prompt_2(), lesson_taken_correction_2()}},
            lesson_taken_praise(),
            "take=lay"};
  }
  return {title,
          "6D QS QH 3C 9S",
          "5D JK 7D/2S 2H 2C",
          "KD",
          {{"swap 0 6D", lesson_swap_prompt(), lesson_swap_correction()},
           {"meld QS QH JK", lesson_swap_prompt_2(), lesson_swap_correction_2()}},
          lesson_swap_praise()};
}

}  // namespace cartes::text
