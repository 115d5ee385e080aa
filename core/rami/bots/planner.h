#pragma once

#include "rami/bots/network.h"
#include "rami/search/line.h"

namespace cartes::rami {

// What sets one level apart from another.
struct Style {
  bool plans = true;  // or plays the solver's turn
  Outlook weights{};  // a rule of thumb, added to the network's judgement
  const Network* network = nullptr;
  float point_cost = 0;    // the chance of winning that the network trades for one point less
  bool holds = false;      // may keep melds in the hand
  int imagined_draws = 0;  // to weigh the top discard against the stock; with none, takes what it would lay
  int lapse_percent = 0;   // of turns in which it does not see the jokers that it could recover from runs
};

struct Candidate {
  float value = 0;
  Line line;
  Faces melded = 0;                // in the melds that it lays or holds
  std::optional<Outlook> outlook;  // nothing if it goes out
};

// The turn that the style likes most, never discarding `kept`. Nothing if every turn that it looked at is
// illegal, as with an awkward owed joker or a hand of jokers.
std::optional<Candidate> plan_turn(const Puzzle& puzzle, const Placements& placements, const Knowledge& known,
                                   const Style& style, Faces kept);

}  // namespace cartes::rami
