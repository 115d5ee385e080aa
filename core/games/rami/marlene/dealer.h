#pragma once

#include "rami/marlene/guess.h"
#include "rami/marlene/playout.h"

namespace cartes::rami::marlene {

// Deals the cards that a player cannot see, as the guess at each rival's hand makes likely.
class Dealer {
 public:
  // Only what the round's player knows is read.
  Dealer(const Playout& round, const GuessModel& model);

  // The stock gets enough for a turn each. One copy of `withheld` is left out.
  void deal(Playout& round, Card withheld, Random& random) const;

 private:
  // Each copy's chance of being kept when it comes up, out of 256.
  using Chances = std::array<std::uint16_t, kDeckSize + 1>;

  Scratch<Card> unseen_;
  std::array<Chances, kMaxPlayers> chances_{};
};

}  // namespace cartes::rami::marlene
