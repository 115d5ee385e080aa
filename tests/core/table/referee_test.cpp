#include "table/errors.h"
#include "tables.h"

namespace cartes {
namespace {

using rami::EventKind;

constexpr std::nullopt_t kPerson = std::nullopt;

std::vector<EventKind> kinds_of(const MoveResult& result) {
  std::vector<EventKind> kinds(result.events.size());
  std::ranges::transform(events_of<rami::Event>(result), kinds.begin(), &rami::Event::kind);
  return kinds;
}

void expect_refusal(LocalTable table, int seat, Revision seen, std::string_view move,
                    std::string_view error) {
  const LocalTable before = table;
  CHECK(table.submit(seat, seen, move).error == error);
  CHECK((table == before));
}

// Ticks with no time passing until the computer knows its next move.
void let_think(Table& table) {
  while (table.referee()->is_thinking()) REQUIRE(table.tick(0).events.empty());
}

// Any field of the match, whether or not the rules could lead there.
template <class Edit>
void edit_match(Table& table, Edit edit) {
  TableState state = table.state();
  edit(state.matches.front());
  table = Table::open(std::move(state)).value();
}

TEST_CASE("a move is taken only from the person whose turn it is") {
  LocalTable rami = table_at("hands=5H,6H/9S,9D/2C,3C", {kPerson, kPerson, Level::Easy});
  expect_refusal(rami, 1, 0, "draw", error::kNotYourTurn);
  expect_refusal(rami, 2, 0, "draw", error::kComputerSeat);
  expect_refusal(rami, 3, 0, "draw", error::kNoSuchSeat);
  expect_refusal(rami, kNoSeat, 0, "draw", error::kNoSuchSeat);
  expect_refusal(rami, 0, 0, "timeout", error::kNotAMove);
  expect_refusal(rami, 0, 0, "discard 5H", "must_draw");
  CHECK(rami.submit(0, 0, "draw").ok());

  LocalTable sec = varied_sec_table(1);
  expect_refusal(sec, 2, 0, "guess red", error::kNotYourTurn);
  CHECK(sec.submit(1, 0, "guess red").ok());
  CHECK_FALSE(sec.referee()->next_tick().has_value());
}

TEST_CASE("a move made on an earlier revision is refused, so a repeat is played once") {
  LocalTable table = table_at("hands=5H,6H,7H,9S,9D,9C,2C/KS phase=play");
  REQUIRE(table.submit(0, 0, "meld 5H 6H 7H").ok());
  REQUIRE(table.submit(0, 1, "meld 9S 9D 9C").ok());
  REQUIRE(table.submit(0, 2, "undo").ok());
  expect_refusal(table, 0, 2, "undo", error::kStaleRevision);
  expect_refusal(table, 0, 4, "undo", error::kStaleRevision);

  table.tick(1000);
  table.reorder_hand(0, rami::sorted_by_rank(rami_view(table, 0).hand));
  CHECK(table.revision() == 3);
  table.replay({1});
  expect_refusal(table, 1, 3, "draw", error::kStaleRevision);
}

TEST_CASE("a time-out during an owed joker puts the joker back, and ends the turn") {
  LocalTable table = table_at("hands=6H,2S,KD/9S table=5H,JK,7H opened=1,1 phase=play");
  REQUIRE(table.submit(0, 0, "swap 0 6H").ok());
  CHECK(table.tick(rami::kTurnMs - 1).events.empty());
  CHECK(table.referee()->next_tick() == 1);
  CHECK(kinds_of(table.tick(1)) ==
        std::vector{EventKind::Undid, EventKind::TimedOut, EventKind::Discarded, EventKind::TurnStarted});
  const rami::View view = rami_view(table, 0);
  CHECK(view.table.front() == cards("5H JK 7H"));
  CHECK(view.hand == cards("6H 2S"));
  CHECK(table.referee()->next_tick() == rami::kTurnMs);
  expect_refusal(table, 0, 1, "undo", error::kStaleRevision);

  edit_match(table, [](Referee& match) { match.is_timed = false; });
  CHECK_FALSE(table.referee()->next_tick().has_value());
  CHECK(table.tick(2 * rami::kTurnMs).events.empty());
}

TEST_CASE("a computer plays one move after each pause, and hurries only until a person's turn") {
  LocalTable table = table_at("hands=5H,6H,7H,2C,9D/KS,3D discard=QC stock=JS", {Level::Greedy, kPerson});
  let_think(table);
  CHECK(table.referee()->next_tick() == Computers::kPauseMs);
  CHECK(table.tick(Computers::kPauseMs - 1).events.empty());
  CHECK(kinds_of(table.tick(1)) == std::vector{EventKind::Drew});

  let_think(table);
  CHECK(kinds_of(table.tick(10 * rami::kTurnMs)) == std::vector{EventKind::Melded});
  CHECK(table.referee()->next_tick() == Computers::kPauseMs);
  table.hurry(true);
  CHECK(kinds_of(table.tick(0)) == std::vector{EventKind::Discarded, EventKind::TurnStarted});
  CHECK(table.referee()->next_tick() == rami::kTurnMs);

  table.tick(rami::kTurnMs);
  let_think(table);
  CHECK(table.referee()->next_tick() == Computers::kPauseMs);
  table.hurry(true);
  table.tick(0);
  let_think(table);
  CHECK(table.referee()->next_tick() == Computers::kHurriedPauseMs);
}

TEST_CASE("a computer thinks again if its plan is refused") {
  LocalTable table = table_at("hands=5H,9D/KS,3D discard=QC", {Level::Greedy, kPerson});
  edit_match(table, [](Referee& match) { match.computers.plan = {"swap 9 AS"}; });
  CHECK(table.tick(Computers::kPauseMs).events.empty());
  CHECK(kinds_of(table.tick(0)) == std::vector{EventKind::Drew});
}

TEST_CASE("a round that is saved and restored at every step plays as one that never is") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    CAPTURE(seed);
    rami::Game game = rami::deal(3, 0, seed);
    game.turn = rami::kTurnLimit - 24;
    LocalTable kept = table_at(game, {kPerson, Level::Easy, Level::Beginner});
    LocalTable restored = kept;
    int planned = 0;
    for (Random random{seed}, twin{seed}; kept.is_unfinished();) {
      REQUIRE(step_at_random(kept, random) == step_at_random(restored, twin));
      restored = reloaded(restored);
      REQUIRE((restored == kept));
      planned += restored.referee()->computers.plan.empty() ? 0 : 1;
    }
    CHECK(planned > 0);
    CHECK(restored.people().games == 1);
  }
}

TEST_CASE("thinking that a save interrupts ends in the same move") {
  LocalTable kept = table_at("hands=5H,6H,2C,3C,KD,QS/9S,4D,KH,2S phase=play", {Level::Expert, kPerson});
  kept.tick(0);
  REQUIRE(kept.referee()->computers.thinking.thinker != nullptr);
  LocalTable restored = reloaded(kept);
  let_think(kept);
  let_think(restored);
  CHECK(kept.referee()->computers.plan == restored.referee()->computers.plan);
}

}  // namespace
}  // namespace cartes
