#pragma once

#include <span>

#include "mise_a_sec/view.h"

// Notable answers and end-of-game awards, computed from the true odds of each answer.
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

struct Award {
  enum class Kind : std::uint8_t {
    Luckiest,    // count: right answers. detail: the expected number, in tenths.
    Unluckiest,  // As for Luckiest.
    // Doubled after the least likely right answer. count: its chance in percent. detail: 1 if the double won.
    Boldest,
    Streak,  // count: right answers in a row.
  };

  Kind kind = Kind::Luckiest;
  int seat = 0;
  int count = 0;
  int detail = 0;

  bool operator==(const Award&) const = default;
};

// Returns the awards that someone earned. Tied players each get the award, next to each other in the list.
std::vector<Award> awards(const View& view);

}  // namespace cartes::sec
