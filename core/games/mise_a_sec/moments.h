#pragma once

#include "mise_a_sec/view.h"

// The best moments of a game, for its recap.
namespace cartes::sec {

inline constexpr int kMostMoments = 4;

struct Moment {
  enum class Kind : std::uint8_t {
    // One answer. The cards are its references, then the card that decided.
    Hit,
    Miss,
    CalledRank,
    LongShot,
    Tie,
    NearMiss,
    Upset,
    DoubleWon,
    DoubleLost,
    // `count` right answers out of `total`, far from what the odds gave. The cards are those drawn.
    Lucky,
    Unlucky,
    // A claim that `other` challenged. The cards are the pyramid's, then the one shown.
    Caught,
    Proved,
    // A claim that `other` accepted, and the pyramid's card.
    Believed,
    // The rider got across at try number `count`. The cards are the road's.
    Crossed,
    // The rider fell with `count` cards to go. The cards are the one covered, then the one drawn.
    Fell,
  };

  Kind kind = Kind::Hit;
  int seat = 0;
  Cards cards;
  Choice choice = Choice::Red;
  int count = 0;
  int total = 0;
  int other = kNobody;
};

// In the order of play. They are of different kinds and about different players, as far as the game allows.
// A moment whose cards have gone face down has none, and is chosen less readily.
std::vector<Moment> best_moments(const View& view);

}  // namespace cartes::sec
