#pragma once

#include <doctest/doctest.h>

#include <map>

#include "cards/random.h"
#include "table/game.h"

namespace cartes::conformance {

// All that these tests know of a game besides its Game. Each game adds one, in probes/.
struct Probe {
  // A move that the rules accept from the view's seat, which is to move.
  std::string (*random_move)(const Data& view, Random& random);
  // Changes everything in a state that `seat`, or a spectator, may not know.
  void (*scramble)(Data& state, int seat, Random& random);
};

inline std::map<std::string_view, Probe>& probes() {
  static std::map<std::string_view, Probe> by_game;
  return by_game;
}

inline bool add_probe(std::string_view game, Probe probe) { return probes().emplace(game, probe).second; }

// Calls `test(game, probe, players, random)` for each game and a few seeds, from the fewest players to the
// most.
template <class Test>
void for_each_game(int seeds, Test test) {
  for (const Game* game : installed_games()) {
    const GameTraits& traits = game->traits;
    const std::string id(traits.id);
    REQUIRE_MESSAGE(probes().contains(id), id, " has no probe in tests/conformance/probes");
    for (int seed = 0; seed < seeds; ++seed) {
      const int players = traits.min_players + (traits.max_players - traits.min_players) * seed / (seeds - 1);
      INFO(id, ", seed ", seed, ", ", players, " players");
      Random random{static_cast<std::uint64_t>(seed)};
      test(*game, probes().at(id), players, random);
    }
  }
}

// No game takes as many steps to end.
inline constexpr int kMaxSteps = 5000;

}  // namespace cartes::conformance
