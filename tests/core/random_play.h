#pragma once

#include <doctest/doctest.h>

#include <cstdint>

#include "cards/random.h"

namespace cartes {

// Plays a game to its end at random and checks it at every move. Returns the number of moves.
// `rules` speaks for one game:
//   bool is_over(const Game&)
//   Action legal_action(const Game&, Random&)   must be accepted
//   Action any_action(const Game&, Random&)     may be refused, and must then change nothing
//   Outcome apply(Game&, const Action&)
//   void check(const Game&)                     the invariants, as doctest assertions
//   Game reload(const Game&)                    optional: a trip through a save, which must change nothing
template <class Game, class Rules>
int play_at_random(Game& game, Rules& rules, std::uint64_t seed, int max_moves) {
  constexpr int kOneWildActionIn = 4;
  CAPTURE(seed);
  Random random{seed};
  int moves = 0;
  rules.check(game);
  while (!rules.is_over(game)) {
    if (moves == max_moves) FAIL("the game does not end");
    if (random.below(kOneWildActionIn) == 0) {
      const Game before = game;
      if (!rules.apply(game, rules.any_action(game, random)).ok()) {
        if (!(game == before)) FAIL("a refusal changed the game at move ", moves);
        continue;
      }
    } else if (!rules.apply(game, rules.legal_action(game, random)).ok()) {
      FAIL("a legal action was refused at move ", moves);
    }
    ++moves;
    rules.check(game);
    if constexpr (requires { rules.reload(game); }) {
      if (!(rules.reload(game) == game)) FAIL("a save changed the game at move ", moves);
    }
  }
  return moves;
}

}  // namespace cartes
