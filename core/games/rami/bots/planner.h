#pragma once

#include "rami/bots/features.h"
#include "rami/solver/line.h"

namespace cartes::rami {

// Rates what a turn from one position would leave. Higher is better.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // The grouping holds for the calls to `value_after` that follow.
  virtual void set_grouping(const Grouping& grouping) = 0;
  virtual float value_after(CardMask discard) = 0;
  virtual float value_of_going_out() = 0;
};

// How widely the planner looks.
struct Breadth {
  // Whether a turn may keep melds in the hand instead of laying them.
  bool may_hold_melds = false;
  // Whether it may also lay some and keep others.
  bool mixes = true;
  std::size_t groupings = 12;
  // After the best turn come up to `turns` - 1 others that rate within `margin` of it.
  int turns = 1;
  float margin = 0;
  // If false, it discards from a pair only when fewer than two cards are in none.
  bool breaks_pairs = true;
};

struct Candidate {
  float value = 0;
  Line line;
  bool goes_out = false;
  // What stays in the hand. `loose` includes the discard, and `spare_jokers` those laid.
  Placements held;
  CardMultiset loose;
  int spare_jokers = 0;

  // The cards in the melds that it lays or holds.
  CardMask melded() const;
  // It points into this candidate.
  Grouping grouping() const;
};

// Returns the best-rated turns that do not discard `kept`, best first. Returns none if every turn that it
// tried is illegal, as with an owed joker that is hard to lay, or a hand of jokers.
Scratch<Candidate> plan_turns(const BitPosition& position, const Placements& placements, Evaluator& evaluator,
                              const Breadth& breadth, CardMask kept = 0);

}  // namespace cartes::rami
