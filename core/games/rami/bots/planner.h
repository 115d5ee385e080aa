#pragma once

#include "rami/bots/network.h"
#include "rami/solver/line.h"

namespace cartes::rami {

// What sets one level apart from another.
struct BotConfig {
  bool uses_planner = true;  // if false, the bot simply plays the solver's turn
  Features weights{};        // a weight per feature, added to the network's judgement if there is one
  const Network* network = nullptr;
  // How much chance of winning the bot gives up to end with one point less in hand.
  float point_cost = 0;
  // Whether it may keep melds in the hand instead of laying them.
  bool may_hold_melds = false;
  // How many unseen cards it imagines drawing, to weigh the stock against the top discard. With 0, it takes
  // the discard only if it would lay that card.
  int sampled_draws = 0;
  // The percentage of turns in which it overlooks the jokers that it could recover from runs.
  int missed_swap_percent = 0;
  // The chances, in percent, that it overlooks a meld of the table for a turn, or the top discard.
  int missed_meld_percent = 0;
  int missed_discard_percent = 0;
  // How many deals of the hidden cards it plays its best turns out on. With 0, it trusts its judgement.
  int rollout_deals = 0;
  // Whether `match_point_cost` replaces `point_cost` in a match.
  bool uses_match_cost = false;
};

struct Candidate {
  float value = 0;
  Line line;
  CardMask melded = 0;               // the cards in the melds that it lays or holds
  std::optional<Features> features;  // nothing if it goes out
};

// The turn that the config likes most, never discarding `kept`. Nothing if every turn that it looked at is
// illegal, as with an awkward owed joker or a hand of jokers.
std::optional<Candidate> plan_turn(const BitPosition& position, const Placements& placements,
                                   const Knowledge& known, const BotConfig& config, CardMask kept);

// The same turn, then up to `count` - 1 others that the config likes less, but by no more than `margin`.
std::vector<Candidate> plan_turns(const BitPosition& position, const Placements& placements,
                                  const Knowledge& known, const BotConfig& config, CardMask kept, int count,
                                  float margin);

}  // namespace cartes::rami
