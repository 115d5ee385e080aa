#pragma once

#include <limits>

#include "rami/rules/view.h"

namespace cartes::rami {

// A bot's search for its move, run in slices so that it never delays a frame. It counts work, not time, so
// the moves depend only on the view, the level and the seed.
class Search {
 public:
  // The work of one slice. A turn of a playout counts for 1.
  static constexpr int kSlice = 20;

  virtual ~Search() = default;

  // Runs one slice. Returns true once the moves are ready.
  bool think(int work = kSlice) {
    while (work > 0 && moves_.empty()) work -= step();
    return !moves_.empty();
  }
  void think_to_the_end() { think(std::numeric_limits<int>::max()); }
  // Before the draw, this is a single move (draw, take or pass). After the draw, it is the rest of the turn.
  const Actions& moves() const { return moves_; }

 protected:
  // Returns the work done.
  virtual int step() = 0;

  Actions moves_;
};

// Before the draw: the only move that the rules leave, if they leave no choice.
std::optional<ActionKind> forced_pick_up(const View& view);
// The move of a player who only counts the points in hand.
Actions greedy_moves(const View& view);
// Whether the solver's turn would lay the top discard, once taken.
bool lays_the_top_discard(const View& view);

}  // namespace cartes::rami
