#include "rami/rules/setup.h"

namespace cartes::rami {

std::optional<Game> set_up(const Setup& setup) {
  if (setup.phase == Phase::Over || !is_valid(setup.rules)) return std::nullopt;
  if (!setup.opened.empty() && setup.opened.size() != setup.hands.size()) return std::nullopt;
  Game game{.table = setup.table,
            .discard = setup.discard,
            .player = setup.player,
            .turn = setup.turn,
            .phase = setup.phase,
            .clock_ms = turn_ms(setup.rules),
            .random = {setup.seed},
            .rules = setup.rules};
  Cards named = joined(setup.discard, setup.stock);
  for (const Cards& meld : setup.table) named = joined(std::move(named), meld);
  for (const Cards& hand : setup.hands) {
    named = joined(std::move(named), hand);
    game.seats.push_back({hand, !setup.opened.empty() && setup.opened[game.seats.size()]});
  }
  auto unnamed = without(full_pack(setup.rules), named);
  if (!unnamed) return std::nullopt;
  game.random.shuffle(*unnamed);
  game.stock = joined(std::move(*unnamed), Cards(setup.stock.rbegin(), setup.stock.rend()));
  if (!is_valid(game)) return std::nullopt;
  return game;
}

}  // namespace cartes::rami
