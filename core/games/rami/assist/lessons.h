#pragma once

#include "rami/rules/view.h"

namespace cartes::rami {

enum class Lesson : std::uint8_t { Opening, TakenCard, JokerSwap };
inline constexpr std::array kLessons{Lesson::Opening, Lesson::TakenCard, Lesson::JokerSwap};

// As Settings::lessons_seen lists it.
std::string_view name_of(Lesson lesson);
// The first lesson that bears on the player's move now, and that is not among `seen`.
std::optional<Lesson> lesson_due(const View& view, const std::vector<std::string>& seen);

}  // namespace cartes::rami
