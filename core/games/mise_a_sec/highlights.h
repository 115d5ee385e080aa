#pragma once

#include <span>

#include "mise_a_sec/view.h"

// What is worth saying of a game, worked out from the true odds of each answer.
namespace cartes::sec {

// Of the answer that the view awaits, before `card` leaves the deck.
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

// Of the last of these deeds.
Highlight highlight_of(const Options& options, std::span<const PastAnswer> history);

struct Award {
  enum class Kind : std::uint8_t {
    Luckiest,    // count: right answers. detail: tenths of those that the odds promised.
    Unluckiest,  // The same.
    Boldest,     // The double that risked the least likely win, if it was unlikely at all. count: that
                 // chance in percent. detail: 1 if won.
    Streak,      // count: right answers in a row.
  };

  Kind kind = Kind::Luckiest;
  int seat = 0;
  int count = 0;
  int detail = 0;

  bool operator==(const Award&) const = default;
};

// Only those that someone earned. Equals each get theirs, one after the other.
std::vector<Award> awards(const View& view);

}  // namespace cartes::sec
