#pragma once

#include <span>

#include "rami/rules/round.h"

// What the results of a round are worth to one seat, given the match's totals.
namespace cartes::rami::marlene {

// A loss is filed under the player's own score, and a win under the rivals' mean. A score between two of
// these counts partly as each.
inline constexpr std::array kScoreSteps{3.F, 15.F, 40.F, 100.F, 200.F};
inline constexpr int kStepCount = kScoreSteps.size();
// Scores and values are in units of this many points.
inline constexpr float kPointsPerUnit = 100;

// What the network predicts of a round. A lead is the rivals' mean score less the player's.
enum Head : std::uint8_t {
  kLead,
  kWin,
  kRivalsIfLost,    // their mean score, counted as 0 after a win
  kNextOverRivals,  // the next player's score, less that mean
  kFirstLoss,
  kFirstWin = kFirstLoss + kStepCount,
  kHeadCount = kFirstWin + kStepCount
};

using Forecast = std::array<float, kHeadCount>;

// The forecast that a round with these scores bears out. `win` is the seat's share of the win.
Forecast forecast_from(std::span<const int> scores, int seat, float win);

// The chance of winning the match between equal players, once `rounds` have given these totals.
float match_chance(const Rules& rules, std::span<const float> totals, int rounds, int seat);

struct Stakes {
  // They give the chance of winning the match, scaled so that 1 is worth about kPointsPerUnit of lead.
  Forecast weights{};
  // Two turns that the network rates this close may be in either order. It grows with the rules' scores.
  float noise = 0;
  // For the network, since they change how she plays the rest of the round.
  bool is_for_round = false;
  float chance = 0;     // of the match, less an equal share
  float closeness = 0;  // from 0 to 1, as this round becomes decisive

  float value_of(const Forecast& forecast) const;
};

Stakes stakes_of(const Rules& rules, const ScoreSheet& sheet, int players, int seat);

}  // namespace cartes::rami::marlene
