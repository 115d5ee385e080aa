#pragma once

#include <span>

#include "mise_a_sec/view.h"

// What is notable in an answer, by its true odds.
namespace cartes::sec {

// Records the answer to the current question. Call it before `card` leaves the deck.
PastAnswer past_answer_of(const View& view, Choice choice, Card card);

enum class Highlight : std::uint8_t {
  Hit,
  Miss,
  CalledRank,
  LongShot,  // Right, with at most one chance in four.
  Streak,    // The player's third right answer in a row, or more.
  Tie,
  NearMiss,
  Upset,         // Wrong, with at least three chances in four.
  LosingStreak,  // The table's fourth wrong answer in a row, its eighth, and so on.
};
inline constexpr int kHighlightCount = static_cast<int>(Highlight::LosingStreak) + 1;

// Classifies the last answer of `history`.
Highlight highlight_of(const Options& options, std::span<const PastAnswer> history);

}  // namespace cartes::sec
