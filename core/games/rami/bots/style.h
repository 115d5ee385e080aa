#pragma once

#include "rami/bots/network.h"
#include "rami/bots/planner.h"

namespace cartes::rami {

// How a level below the expert plays.
struct Style {
  bool uses_planner = true;  // if false, the bot simply plays the solver's turn
  Features weights{};        // a linear evaluation, added to the network's if there is one
  const Network* network = nullptr;
  // How much chance of winning the bot gives up to end with one point less in hand.
  float point_cost = 0;
  bool may_hold_melds = false;
  // How many possible draws it evaluates, to compare the stock with the top discard. With 0, it takes the
  // discard only if it would lay that card.
  int sampled_draws = 0;
  // The percentage of turns in which it overlooks the jokers that it could recover from runs.
  int missed_swap_percent = 0;
  // The chances, in percent, that it overlooks a meld of the table for a turn, or the top discard.
  int missed_meld_percent = 0;
  int missed_discard_percent = 0;
};

// Any level but Level::Expert.
Style style_of(Level level);
// Returns the turn that rates best in that style, if `plan_turns` finds one.
std::optional<Candidate> plan_turn(const BitPosition& position, const Placements& placements,
                                   const Knowledge& known, const Style& style, CardMask kept);

}  // namespace cartes::rami
