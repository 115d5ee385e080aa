#pragma once

#include <cmath>
#include <cstdio>

#include "rami/self_play.h"

namespace cartes::rami {

// A mean over independent samples, with the half-width of its 95% interval.
struct Mean {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void add(double sample) {
    ++count;
    sum += sample;
    squares += sample * sample;
  }
  double value() const { return sum / count; }
  double margin() const { return 1.96 * std::sqrt((squares - sum * value()) / (count - 1) / count); }
};

struct MatchResult {
  Mean wins;
  Mean points;
  Mean opponent_points;
  Mean points_saved;
  Mean turns;
};

// Each deal is played once from each seat. Those rounds share their cards, so a deal is one sample.
inline MatchResult play_match(const BotConfig& player, const BotConfig& opponent, int players, int rounds,
                              std::uint64_t first_seed, const Rules& rules = {}) {
  MatchResult result;
  for (std::uint64_t seed = first_seed; seed < first_seed + (rounds + players - 1) / players; ++seed) {
    double wins = 0;
    double own = 0;
    double all = 0;
    for (int seat = 0; seat < players; ++seat) {
      std::vector<BotConfig> configs(players, opponent);
      configs[seat] = player;
      Game game = deal(players, 0, seed, rules);
      play_round(game, configs, ~seed);
      wins += win_share(game, seat);
      own += scores(game)[seat];
      for (const int score : scores(game)) all += score;
      result.turns.add(game.turn);
    }
    const double opponents = (all - own) / (players - 1);
    result.wins.add(100 * wins / players);
    result.points.add(own / players);
    result.opponent_points.add(opponents / players);
    result.points_saved.add((opponents - own) / players);
  }
  return result;
}

inline void print(const MatchResult& result) {
  std::printf("wins %.1f%% ± %.1f; scores %.2f against %.2f (%.2f ± %.2f fewer); %.0f turns a round\n",
              result.wins.value(), result.wins.margin(), result.points.value(),
              result.opponent_points.value(), result.points_saved.value(), result.points_saved.margin(),
              result.turns.value());
  std::fflush(stdout);
}

}  // namespace cartes::rami
