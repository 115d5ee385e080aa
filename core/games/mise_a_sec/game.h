#pragma once

#ifdef CARTES_ONE_SEAT
#error "This code shows one seat, and must not reach the true game: use its link (referee/link.h)."
#endif

#include <cstdint>
#include <optional>
#include <vector>

#include "cards/random.h"
#include "mise_a_sec/moves.h"

namespace cartes::sec {

struct Game {
  View view;
  Cards deck;  // The next card is the last. Never empty.
  Random random;
  // The seats whose turn was skipped in this round, while nobody has answered in it. Someone who arrives
  // then may play before them, and they must not get their turn again.
  std::vector<int> skipped;

  bool operator==(const Game&) const = default;
};

struct Setup {
  Options options;
  std::vector<std::optional<int>> allowances;  // One a seat: see Seat::allowance.
  int dealer = 0;
  std::uint64_t seed = 0;
  Cards first_cards;  // These come out first, for scripted deals.
};

// Replaces `game` with a new one that stands at its first question. A refusal leaves it alone.
Outcome start(Game& game, const Setup& setup);
// Plays up to the next decision.
Outcome apply(Game& game, const Action& action);
// Changes what each seat may still drink. If carte blanche then has nobody to name, the turn ends undrunk.
void set_allowances(Game& game, const std::vector<std::optional<int>>& allowances);

}  // namespace cartes::sec
