#include "text/levels.h"

namespace cartes::text {

Text level_name(Level level) {
  static constexpr std::array kNames{level_beginner, level_easy, level_normal, level_expert, level_greedy};
  return kNames.at(static_cast<int>(level))();
}

Text level_note(Level level) {
  static constexpr std::array kNotes{level_beginner_note, level_easy_note, level_normal_note,
                                     level_expert_note, level_greedy_note};
  return kNotes.at(static_cast<int>(level))();
}

}  // namespace cartes::text
