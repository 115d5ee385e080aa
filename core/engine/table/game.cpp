#include "table/game.h"

#include <algorithm>

namespace cartes {
namespace {

std::vector<const Game*> games;

std::string_view id_of(const Game* game) { return game->traits.id; }

}  // namespace

void install_game(const Game& game) {
  if (find_game(game.traits.id) == nullptr)
    games.insert(std::ranges::upper_bound(games, game.traits.id, {}, id_of), &game);
}

std::span<const Game* const> installed_games() { return games; }

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(games, id, id_of);
  return found == games.end() ? nullptr : *found;
}

}  // namespace cartes
