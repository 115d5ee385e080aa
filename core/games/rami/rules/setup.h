#pragma once

#include "rami/rules/round.h"

#ifndef CARTES_ONE_SEAT
#include "rami/rules/game.h"
#endif

namespace cartes::rami {

// A position to start from, with hands of any size.
struct Setup {
  std::vector<Cards> hands;
  std::vector<Cards> table;
  Cards discard;             // bottom to top
  Cards stock;               // top first; the cards that are named nowhere lie shuffled under it
  std::vector<bool> opened;  // a seat each, or empty for nobody
  int player = 0;
  int turn = 0;
  Phase phase = Phase::Draw;
  std::uint64_t seed = 1;
  Rules rules;
};

#ifndef CARTES_ONE_SEAT
// Empty if the position is impossible: a third twin, an invalid meld, an empty hand, a number out of range.
std::optional<Game> set_up(const Setup& setup);
#endif

}  // namespace cartes::rami
