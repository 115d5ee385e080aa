#pragma once

#include "rami/solver/solver.h"

namespace cartes::rami {

inline constexpr int kFarFewerPoints = 15;

struct MissedTurn {
  PastTurn played;  // the cards as they stood after the draw, and the points kept
  Plan better;      // 0 points if it goes out

  bool operator==(const MissedTurn&) const = default;
};

// After the round, finds a turn that a losing seat could have played better: the first on which it could have
// gone out, or else its last turn if that could have saved kFarFewerPoints or more.
std::optional<MissedTurn> missed_turn_of(const Game& game, int seat);

// A seat's hand, shown to everyone at the end of the round.
struct FinalHand {
  Cards cards;
  int points = 0;  // Its score, which house rules can set above the cards' worth.
  int rank = 1;    // Ties share a rank.
  std::optional<MissedTurn> missed_turn;
  // For a Replay: the cards that it drew from the stock, oldest first, and the first turn that it began
  // opened.
  Cards draws;
  int opened_from = 0;

  bool operator==(const FinalHand&) const = default;
};

// Returns a hand for each seat, with no `missed_turn`. It is empty until the round is over.
std::vector<FinalHand> final_hands(const Game& game);

}  // namespace cartes::rami
