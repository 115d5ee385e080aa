#pragma once

#include <string_view>

#include "rami/view.h"

namespace cartes::rami {

enum class Level : std::uint8_t { Greedy, Easy, Normal, Expert };

std::string_view name_of(Level level);
std::optional<Level> parse_level(std::string_view name);

// A computer player's decision, made in slices so that no frame waits for it. The moves depend on the view,
// the level and the seed alone, however the steps are sliced.
class Thinker {
 public:
  // The steps of one frame's slice.
  static constexpr int kSlice = 8;

  // `view` is the player's, in a round that is not over.
  Thinker(View view, Level level, std::uint64_t seed);

  // True once the moves are ready.
  bool think(int steps = kSlice);
  // Before the draw, the draw or the take alone; after it, the rest of the turn.
  const Actions& moves() const { return moves_; }

 private:
  View view_;
  Level level_;
  Random random_;
  Actions moves_;
};

// A Thinker run to its end.
Actions decide(const View& view, Level level, std::uint64_t seed);

}  // namespace cartes::rami
