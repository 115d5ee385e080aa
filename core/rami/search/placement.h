#pragma once

#include "rami/search/puzzle.h"

namespace cartes::rami {

// All that a turn does to one meld: a new one, or swaps and extensions on one of the table. It holds only
// the jokers that it cannot do without; spare ones are counted against `room` afterwards.
struct Placement {
  static constexpr int kNew = -1;
  static constexpr int kCannotOpen = kJokerCount + 1;

  Pattern result;
  Faces cards = 0;  // from the hand
  std::int8_t meld = kNew;
  std::int8_t jokers = 0;            // laid, less those recovered
  std::int8_t room = 0;              // gained or lost for spare jokers
  std::int8_t opener = kCannotOpen;  // the fewest jokers in a part of it that could be a first meld

  bool is_new() const { return meld == kNew; }
};

using Placements = std::vector<Placement>;

// Every placement of at least one natural, as if the player had opened.
Placements placements_of(const Puzzle& puzzle);
// Leaves out the runs that two shorter ones can stand in for, which loses no outcome.
Placements without_long_runs(const Puzzle& puzzle, Placements placements);

}  // namespace cartes::rami
