#include "rami/assist/lessons.h"

#include "cards/lists.h"
#include "rami/assist/choices.h"

namespace cartes::rami {
namespace {

bool can_recover_a_joker(const View& view) {
  for (int meld = 0; meld < std::ssize(view.table); ++meld) {
    if (count_jokers(view.table[meld]) == 0) continue;
    for (const Card card : view.hand) {
      if (!without_dead_ends(view, ways_to_swap(view, meld, {card})).actions.empty()) return true;
    }
  }
  return false;
}

bool bears_on(Lesson lesson, const View& view) {
  if (lesson == Lesson::Opening) return !view.opened && view.rules.opening > 0;
  if (lesson == Lesson::TakenCard)
    return view.rules.take == TakenCard::Lay && !check(view, {ActionKind::Take});
  return can_recover_a_joker(view);
}

}  // namespace

std::string_view name_of(Lesson lesson) {
  constexpr std::array kNames{"rami_opening", "rami_taken_card", "rami_joker_swap"};
  return kNames.at(static_cast<int>(lesson));
}

std::optional<Lesson> lesson_due(const View& view, const std::vector<std::string>& seen) {
  if (view.seat != view.player || view.phase == Phase::Over) return std::nullopt;
  for (const Lesson lesson : kLessons) {
    if (!contains(seen, name_of(lesson)) && bears_on(lesson, view)) return lesson;
  }
  return std::nullopt;
}

}  // namespace cartes::rami
