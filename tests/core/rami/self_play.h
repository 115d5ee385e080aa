#pragma once

#include <stdexcept>

#include "rami/bots/bot.h"

namespace cartes::rami {

// Plays a dealt round to its end, with a config for each seat. `watch(game, moves)` sees each decision
// before its moves.
template <class Watch>
void play_round(Game& game, const std::vector<BotConfig>& configs, std::uint64_t seed, Watch watch) {
  Random random{seed};
  while (game.phase != Phase::Over) {
    const Actions moves = decide(view_of(game, game.player), configs[game.player], random.next());
    watch(game, moves);
    for (const Action& move : moves) {
      if (!apply(game, move).ok()) throw std::logic_error("a bot's move was refused: " + to_text(move));
    }
  }
}

inline void play_round(Game& game, const std::vector<BotConfig>& configs, std::uint64_t seed) {
  play_round(game, configs, seed, [](const Game&, const Actions&) {});
}

// The seat's share of the win: 1 alone, 1/n among n winners, and 0 for a loss.
inline double win_share(const Game& game, int seat) {
  const auto seats = winners(game);
  return static_cast<double>(std::ranges::count(seats, seat)) / static_cast<double>(seats.size());
}

}  // namespace cartes::rami
