#pragma once

#include "rami/bots/network.h"
#include "rami/solver/line.h"

namespace cartes::rami {

// What sets one level apart from another.
struct Style {
  bool plans = true;  // if false, the bot simply plays the solver's turn
  Outlook weights{};  // a weight per feature, added to the network's judgement if there is one
  const Network* network = nullptr;
  // How much chance of winning the bot gives up to end with one point less in hand.
  float point_cost = 0;
  // Whether it may keep melds in the hand instead of laying them.
  bool holds = false;
  // How many unseen cards it imagines drawing, to weigh the stock against the top discard. With 0, it takes
  // the discard only if it would lay that card.
  int imagined_draws = 0;
  // The percentage of turns in which it overlooks the jokers that it could recover from runs.
  int lapse_percent = 0;
  // The chances, in percent, that it overlooks a meld of the table for a turn, or the top discard.
  int missed_meld_percent = 0;
  int missed_discard_percent = 0;
  // How many deals of the hidden cards it plays its best turns out on. With 0, it trusts its judgement.
  int samples = 0;
  // Whether `match_point_cost` replaces `point_cost` in a match.
  bool minds_the_match = false;
};

struct Candidate {
  float value = 0;
  Line line;
  Faces melded = 0;                // the cards in the melds that it lays or holds
  std::optional<Outlook> outlook;  // nothing if it goes out
};

// The turn that the style likes most, never discarding `kept`. Nothing if every turn that it looked at is
// illegal, as with an awkward owed joker or a hand of jokers.
std::optional<Candidate> plan_turn(const Puzzle& puzzle, const Placements& placements, const Knowledge& known,
                                   const Style& style, Faces kept);

// The same turn, then up to `count` - 1 others that the style likes less, but by no more than `margin`.
std::vector<Candidate> plan_turns(const Puzzle& puzzle, const Placements& placements, const Knowledge& known,
                                  const Style& style, Faces kept, int count, float margin);

}  // namespace cartes::rami
