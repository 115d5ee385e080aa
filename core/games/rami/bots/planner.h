#pragma once

#include "rami/bots/network.h"
#include "rami/solver/line.h"

namespace cartes::rami {

// The parameters of a bot's level.
struct BotConfig {
  bool uses_planner = true;  // if false, the bot simply plays the solver's turn
  Features weights{};        // a linear evaluation, added to the network's if there is one
  const Network* network = nullptr;
  // How much chance of winning the bot gives up to end with one point less in hand.
  float point_cost = 0;
  // Whether it may keep melds in the hand instead of laying them.
  bool may_hold_melds = false;
  // How many possible draws it evaluates, to compare the stock with the top discard. With 0, it takes the
  // discard only if it would lay that card.
  int sampled_draws = 0;
  // The percentage of turns in which it overlooks the jokers that it could recover from runs.
  int missed_swap_percent = 0;
  // The chances, in percent, that it overlooks a meld of the table for a turn, or the top discard.
  int missed_meld_percent = 0;
  int missed_discard_percent = 0;
  // On how many random deals it rolls out its best turns. With 0, it runs no rollouts.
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

// Returns the best-rated turn that does not discard `kept`. Returns nothing if every turn that it tried is
// illegal, as with an owed joker that is hard to lay, or a hand of jokers.
std::optional<Candidate> plan_turn(const BitPosition& position, const Placements& placements,
                                   const Knowledge& known, const BotConfig& config, CardMask kept);

// Returns the best-rated turn, then up to `count` - 1 others that rate within `margin` of it.
std::vector<Candidate> plan_turns(const BitPosition& position, const Placements& placements,
                                  const Knowledge& known, const BotConfig& config, CardMask kept, int count,
                                  float margin);

}  // namespace cartes::rami
