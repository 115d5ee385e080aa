#include "rami/puzzles/puzzles.h"

#include <set>

#include "rami/solver/solver.h"
#include "script.h"

namespace cartes::rami {
namespace {

TEST_CASE("Every puzzle is its own, goes out by the rules, needs its swaps, and never changes") {
  std::set<std::string> seen;
  std::uint64_t signature = 0;
  for (int number = 0; number < kPuzzleCount; ++number) {
    Game game = set_up(make_puzzle(number)).value();
    const std::string start = to_text(position_of(game));
    INFO(number, " ", start);
    REQUIRE(seen.insert(start).second);
    for (const char letter : start) signature = Random{signature ^ letter}.next();
    const Actions moves = best_turn(view_of(game, 0)).moves;
    REQUIRE(std::ranges::count(moves, ActionKind::Swap, &Action::kind) >=
            kDifficulties.at(number / kPuzzlesPerDifficulty).swaps);
    for (const Action& move : moves) REQUIRE(apply(game, move).ok());
    REQUIRE(game.seats[0].hand.empty());
  }
  CHECK(seen.size() >= 100);
  // Players' progress is kept by number, so this must stay as it is.
  CHECK(signature == 9114917637556298811U);
}

}  // namespace
}  // namespace cartes::rami
