#include "rami/marlene/stakes.h"

#include <cmath>
#include <numeric>

namespace cartes::rami::marlene {
namespace {

// With no match to win, this share of a round's worth is in winning it, and the rest in its points.
constexpr float kShareOfWinning = 0.7F;
// Points still count for a little when the match is as good as decided.
constexpr float kChancePerPoint = 0.00005F;

constexpr float kNoiseBySpread = 0.025F;

// The mean of a loser's squared score, over the mean score. Measured by self-play under the presets.
float spread_of(const Rules& rules) {
  const float spread = rules.unopened == Unopened::Flat ? 95.F : rules.has_opening() ? 70.F : 55.F;
  return rules.dry ? 1.4F * spread : spread;
}

// Close to exp(x), and the same on every platform.
float exponential(float x) {
  float result = 1 + std::min(std::abs(x), 12.F) / 32;
  for (int squarings = 0; squarings < 5; ++squarings) result *= result;
  return x < 0 ? 1 / result : result;
}

void file_score(Forecast& forecast, int first, float score, float weight) {
  int step = 1;
  while (step < kStepCount - 1 && score > kScoreSteps[step]) ++step;
  const float upper =
      std::clamp((score - kScoreSteps[step - 1]) / (kScoreSteps[step] - kScoreSteps[step - 1]), 0.F, 1.F);
  forecast[first + step - 1] += weight * (1 - upper);
  forecast[first + step] += weight * upper;
}

}  // namespace

Forecast forecast_from(std::span<const int> scores, int seat, float win) {
  const auto own = static_cast<float>(scores[seat]);
  const float rivals = (static_cast<float>(std::accumulate(scores.begin(), scores.end(), 0)) - own) /
                       static_cast<float>(scores.size() - 1);
  Forecast forecast{};
  forecast[kLead] = (rivals - own) / kPointsPerUnit;
  forecast[kWin] = win;
  forecast[kRivalsIfLost] = (1 - win) * rivals / kPointsPerUnit;
  forecast[kNextOverRivals] =
      (static_cast<float>(scores[(seat + 1) % scores.size()]) - rivals) / kPointsPerUnit;
  file_score(forecast, kFirstLoss, own, 1 - win);
  file_score(forecast, kFirstWin, rivals, win);
  return forecast;
}

// Two totals drift apart like a random walk, whose variance grows with the points still to be scored.
float match_chance(const Rules& rules, std::span<const float> totals, int rounds, int seat) {
  const bool is_duel = totals.size() == 2;
  const auto goal = static_cast<float>(rules.goal);
  const float spread = spread_of(rules);
  const float worst = std::ranges::max(totals);
  const float mean = std::accumulate(totals.begin(), totals.end(), 0.F) / static_cast<float>(totals.size());
  float to_come = is_duel ? goal - mean : (goal - worst) / 2 + (goal - mean) / 4;
  if (rules.match == MatchEnd::Rounds) {
    to_come = (goal - static_cast<float>(rounds)) * spread * (is_duel ? 0.3F : 0.45F);
  } else {
    to_come = worst >= goal ? 0 : to_come + spread / 4;
  }
  // The constant blurs the end of the match, which a few steps of score could not follow.
  const float deviation = std::sqrt((is_duel ? 2 : 1.1F) * spread * std::max(to_come, 0.F) + 100);
  float odds = 0;
  for (const float total : totals) odds += exponential(1.7F * (totals[seat] - total) / deviation);
  return 1 / odds;
}

float Stakes::value_of(const Forecast& forecast) const {
  return std::inner_product(weights.begin(), weights.end(), forecast.begin(), 0.F);
}

namespace {

// The stakes that follow from `match_chance`, if every head were exact.
Stakes exact_stakes(const Rules& rules, const ScoreSheet& sheet, int players, int seat) {
  Stakes stakes;
  stakes.weights[kLead] = 1;
  stakes.noise = kNoiseBySpread * spread_of(rules) / kPointsPerUnit;
  // A loser's usual score.
  const float usual = spread_of(rules) * 0.6F;
  if (!rules.is_match()) {
    stakes.weights[kLead] = 1 - kShareOfWinning;
    stakes.weights[kWin] = kShareOfWinning * 2 * usual / kPointsPerUnit;
    stakes.is_for_round = true;
    return stakes;
  }
  // `tilt` moves points from the other rivals to the next player.
  const auto chance_after = [&](float own, float rivals, float tilt = 0) {
    std::array<float, kMaxPlayers> totals{};
    for (int steps = 0; steps < players; ++steps) {
      const float score = steps == 0   ? own
                          : steps == 1 ? rivals + tilt
                                       : rivals - tilt / static_cast<float>(players - 2);
      totals[steps] = static_cast<float>(sheet.total((seat + steps) % players)) + score;
    }
    return match_chance(rules, std::span(totals).first(players), sheet.rounds + 1, 0) +
           kChancePerPoint * (rivals - own);
  };
  const auto bonus = static_cast<float>(rules.bonus);
  // The rivals' mean when one of them wins.
  const float others = (usual * static_cast<float>(players - 2) - bonus) / static_cast<float>(players - 1);
  const float won = chance_after(-bonus, usual);
  const float lost = chance_after(usual, others);
  const float middle = (won + lost) / 2;
  const float per_point = (won - lost) / (2 * usual + bonus - others);
  // The lead carries the straight line through those two results, and the other heads what is left over.
  const auto beyond_lead = [&](float chance, float lead) {
    return ((chance - middle) / per_point - lead) / kPointsPerUnit;
  };
  float rivals_weight = 0;
  if (players > kMinPlayers) {
    const float span = usual / 2;
    rivals_weight =
        (chance_after(usual, others + span) - chance_after(usual, others - span)) / (2 * span * per_point) -
        1;
    stakes.weights[kRivalsIfLost] = rivals_weight;
    stakes.weights[kNextOverRivals] =
        (chance_after(usual, usual, span) - chance_after(usual, usual, -span)) / (2 * span * per_point);
  }
  for (int step = 0; step < kStepCount; ++step) {
    const float score = kScoreSteps[step];
    stakes.weights[kFirstLoss + step] =
        beyond_lead(chance_after(score, others), others - score) - rivals_weight * others / kPointsPerUnit;
    stakes.weights[kFirstWin + step] = beyond_lead(chance_after(-bonus, score), score + bonus);
  }
  // Those shares add up to 1, so a common part changes no choice. Without it, they carry less noise.
  const float common = (stakes.weights[kFirstLoss + 1] + stakes.weights[kFirstWin + 1]) / 2;
  for (int head = kFirstLoss; head < kHeadCount; ++head) stakes.weights[head] -= common;
  stakes.chance = middle - 1 / static_cast<float>(players);
  stakes.closeness = std::min(1.F, (won - lost) / std::max(0.05F, 4 * middle * (1 - middle)));
  return stakes;
}

}  // namespace

// Beyond two players, the heads that tell the rivals apart are noisy, and their full weight loses more
// matches than it wins. So the totals move the weights only part of the way from those of a first round.
Stakes stakes_of(const Rules& rules, const ScoreSheet& sheet, int players, int seat) {
  constexpr float kTrust = 0.35F;
  constexpr float kLargestShift = 1.5F;
  Stakes stakes = exact_stakes(rules, sheet, players, seat);
  if (players == kMinPlayers) return stakes;
  const Forecast first = exact_stakes(rules, {}, players, seat).weights;
  for (int head = 0; head < kHeadCount; ++head) {
    stakes.weights[head] =
        first[head] + kTrust * std::clamp(stakes.weights[head] - first[head], -kLargestShift, kLargestShift);
  }
  return stakes;
}

}  // namespace cartes::rami::marlene
