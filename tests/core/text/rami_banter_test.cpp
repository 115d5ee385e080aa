#include "games/rami/text/banter.h"

#include <set>

#include "rami/script.h"

namespace cartes::text {
namespace {

std::optional<Moment> moment_after(const std::string& setup, const char* move) {
  rami::Game game = rami::game_from(setup);
  const rami::Result result = apply(game, rami::parse_action(move).value());
  const auto remark = remark_on(view_of(game, 0), {{}, {.bot = Level::Easy}}, result.events);
  if (remark) CHECK(remark->seat == 1);
  return remark ? std::optional(remark->moment) : std::nullopt;
}

TEST_CASE("a computer player speaks at the moments that matter, and not of a plain draw") {
  CHECK_FALSE(moment_after("hands=5H/9S player=1", "draw"));
  CHECK(moment_after("hands=5H/9S discard=2C player=1", "take") == Moment::TakesDiscard);
  CHECK(moment_after("hands=6H,2C,3D/9S table=5H,JK,7H opened=1,1 phase=play", "swap 0 6H") ==
        Moment::RivalTakesJoker);
  CHECK(moment_after("hands=5H/9S opened=1,1 phase=play", "discard 5H") == Moment::Loses);
  CHECK(moment_after("hands=5H/9S player=1 phase=play", "discard 9S") == Moment::Wins);
  CHECK_FALSE(remark_on(view_of(rami::deal(2, 0, 1), 0), {{}, {}}, {}));
}

TEST_CASE("no quip comes twice in a round") {
  for (const bool is_marlene : {false, true}) {
    Quips quips;
    std::set<Text> said;
    for (int moment = 0; moment < kMomentCount; ++moment) {
      for (Text line; !(line = quips.next(static_cast<Moment>(moment), is_marlene, said.size())).empty();)
        CHECK(said.insert(line).second);
    }
    CHECK(said.size() >= 3 * kMomentCount);
  }
}

}  // namespace
}  // namespace cartes::text
