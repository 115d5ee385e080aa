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
  // The seats skipped in this round before its first answer. A latecomer may then play before them, and this
  // list stops them from getting a second turn.
  std::vector<int> skipped;
  std::vector<Call> calls;  // On the card to come.
  // By seat, from the pyramid's first flip on.
  std::vector<Cards> face_down;
  // Each seat's cards as the rounds left them, for as long as the last turn can be taken back.
  std::vector<Cards> before_pyramid;
  // The `key_of` each dare that has come up this evening.
  std::vector<int> seen_dares;

  bool operator==(const Game&) const = default;
};

struct Setup {
  Options options;
  std::vector<std::optional<int>> allowances;  // For each seat: see Seat::allowance.
  int dealer = 0;
  std::uint64_t seed = 0;
  Cards first_cards;  // These come out first, for scripted deals.
};

// Replaces `game` with a new one, at its first question. After a refusal, `game` is unchanged.
Outcome start(Game& game, const Setup& setup);
// Applies the action, then advances the game until someone must decide again.
Outcome apply(Game& game, const Action& action);
// Whether the seat has its four cards. The pyramid must have begun.
bool has_hand(const Game& game, int seat);
// What a seat may know. kNobody gives a spectator's view.
View view_for(const Game& game, int seat);
// Changes what each seat may still drink. If carte blanche then has nobody to name, the turn ends and nobody
// drinks.
void set_allowances(Game& game, const std::vector<std::optional<int>>& allowances);

}  // namespace cartes::sec
