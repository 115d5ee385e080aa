#include "room/real_games.h"
#include "table/referee.h"

namespace cartes::room {
namespace {

void deal_against(TestRoom& room, const std::vector<Level>& levels) {
  REQUIRE(room.enter(0, "Léa").empty());
  for (const Level level : levels) REQUIRE(room.ask(0, {.kind = Kind::Add, .level = level}).empty());
  REQUIRE(room.ask(0, {.kind = Kind::Start}).empty());
}

// What that computer decides on a phone, from the game itself and with no text in between.
std::string plan_on_a_phone(Table table) {
  while (table.referee()->is_thinking()) table.tick(0);
  return write_plan(table.referee()->computers.plan);
}

TEST_CASE("a question gets the moves that the same computer makes on a phone") {
  TestRoom room(rami_game());
  room.answers_at_once = false;
  deal_against(room, {Level::Expert, Level::Normal, Level::Beginner});
  while (room.questions.size() < 30) {
    if (!room.state().table.is_playing()) REQUIRE(room.ask(0, {.kind = Kind::Start}).empty());
    if (round_seen(room, 0).player == 0) pass_turn(room, 0);
    if (room.server.room().needs_plan()) {
      const std::string plan = plan_for(room.questions.back());
      REQUIRE(plan == plan_on_a_phone(room.state().table));
      room.carry_out(room.server.planned(room.revision(), plan, room.now));
    }
    room.wait(Computers::kPauseMs);
  }
}

TEST_CASE("a room asks once, waits for its plan, and counts the wait as part of the pause") {
  TestRoom room(rami_game());
  room.answers_at_once = false;
  deal_against(room, {Level::Expert});
  pass_turn(room, 0);
  const Revision asked = room.revision();
  room.wait(5000);
  CHECK(room.ask(0, {.kind = Kind::Seen}).empty());
  REQUIRE(room.questions.size() == 1);
  CHECK(room.revision() == asked);

  const std::string plan = plan_for(room.questions[0]);
  SUBCASE("a late plan is played at once") {
    room.carry_out(room.server.planned(asked, plan, room.now));
    CHECK(room.revision() == asked + 1);
  }
  SUBCASE("a plan for another revision is ignored") {
    room.carry_out(room.server.planned(asked - 1, plan, room.now));
    CHECK(room.revision() == asked);
    CHECK(room.questions.size() == 1);
  }
  SUBCASE("no plan has it ask again") {
    room.carry_out(room.server.planned(asked, "", room.now));
    CHECK(room.questions == std::vector(2, room.questions[0]));
  }
  SUBCASE("a server that has started again asks the same") {
    room.restart();
    REQUIRE(room.enter(0).empty());
    CHECK(room.questions == std::vector(2, room.questions[0]));
  }
}

TEST_CASE("a text that is no question gets no thinker") {
  for (const char* text :
       {"", "{}", R"({"game":"belote","level":"expert","seed":"0000000000000000","seat":0})"})
    CHECK(thinker_for(text) == nullptr);
}

}  // namespace
}  // namespace cartes::room
