#pragma once

#include "rami/solver.h"

namespace cartes::rami {

inline constexpr int kFarFewerPoints = 15;

struct Lesson {
  PastTurn played;  // the cards as they stood after the draw, and the points kept
  Plan better;      // 0 points if it goes out
};

// Once the round is over, for a seat that did not win: its first turn that could have gone out; else its
// last turn, whose points are the ones that count, if that could have kept kFarFewerPoints less.
std::optional<Lesson> review(const Game& game, int seat);

}  // namespace cartes::rami
