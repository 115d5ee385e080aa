#pragma once

#include "learner.h"
#include "rami/bots/style.h"
#include "rami/marlene/quick_turn.h"

// The rounds that Marlène learns from.
namespace cartes::rami::marlene {

// The normal level's network, free to hold melds, at the price of a point that suits those rules.
Style holding_style(const Rules& rules, int players);
// A turn in a lower level's style, which weighs a take against that many draws.
std::optional<Candidate> begin_styled_turn(Playout& round, const Style& style, int draws, Random& random);
Playout dealt_playout(int players, int first_seat, std::uint64_t seed, const Rules& rules);

struct Lesson {
  std::vector<Example> examples;
  std::vector<Comparison> comparisons;
  GuessTally guesses;
};

struct Schedule {
  float exploration = 0;  // the size of the random tastes that she is given for a round
  float guidance = 0;     // the weight of the easy level's evaluation, which gets a new network going
};

// Plays one round, under rules, totals and rivals drawn from the seed.
Lesson spar(const Weights& weights, const Schedule& schedule, std::uint64_t seed);

}  // namespace cartes::rami::marlene
