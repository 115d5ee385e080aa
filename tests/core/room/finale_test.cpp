// Who may make the moves of the finale and of playing along, in a room.
#include "room/real_games.h"

namespace cartes::room {
namespace {

const sec::View& view_at(TestRoom& room, int phone) {
  return room.phones[phone].state.update.view.as<sec::View>();
}

TableRules rules_with(const sec::Options& options) { return {sec::data_of(options)}; }

// Léa, Hugo, Zoé and Léa's guest, at the first card of a pyramid.
void reach_pyramid(TestRoom& room) {
  for (int phone = 0; const char* name : {"Léa", "Hugo", "Zoé"}) room.enter(phone++, name);
  room.ask(0, {.kind = Kind::Add, .name = "Mamie"});
  room.set_rules(0, rules_with({.rounds = {sec::Question::Color}, .finale = sec::Finale::Pyramid}));
  room.ask(0, {.kind = Kind::Start});
  for (int turn = 0; turn < 3; ++turn) REQUIRE(room.move(0, "skip").empty());
  REQUIRE(room.move(1, "flip") == "not_your_turn");
  REQUIRE(room.move(0, "flip").empty());
}

TEST_CASE("a new room plays along, and a call is each phone's own") {
  TestRoom room(mise_a_sec_game());
  room.seat_and_deal(3);
  room.enter(9, "", true);
  const Revision seen = room.revision();
  CHECK(room.move(2, "call 0 red") == "not_your_turn");
  CHECK(room.move(0, "call 2 red") == "not_your_turn");
  CHECK(room.move(0, "call 2 red", 0) == "not_your_turn");
  CHECK(room.move(9, "call 2 red") == "not_seated");
  CHECK(room.move(0, "call 0 red").empty());
  CHECK(room.move(2, "call 2 black").empty());
  room.restart();
  for (const int phone : {0, 1, 2}) room.enter(phone);
  CHECK(view_at(room, 2).own_call == sec::Choice::Black);
  CHECK(room.phones[1].frames.back().find("\"choice\"") == std::string::npos);

  CHECK(room.ask(1, {.kind = Kind::Move, .revision = seen, .move = "guess red"}).empty());
  CHECK(view_at(room, 1).seats[0].flair + view_at(room, 1).seats[2].flair == 1);
  CHECK(room.ask(0, {.kind = Kind::Move, .revision = seen, .move = "call 0 red"}) == "stale_revision");
}

TEST_CASE("the first claim to arrive is heard, and the other can be made again") {
  TestRoom room(mise_a_sec_game());
  reach_pyramid(room);
  const Revision seen = room.revision();
  CHECK(room.move(1, "claim 2 0") == "not_your_turn");
  CHECK(room.move(1, "claim 1 0").empty());
  CHECK(room.ask(2, {.kind = Kind::Move, .revision = seen, .move = "claim 2 3"}) == "stale_revision");
  CHECK(room.ask(0, {.kind = Kind::Move, .revision = seen, .move = "flip"}) == "stale_revision");
  CHECK(room.move(2, "accept") == "not_your_turn");
  CHECK(room.move(0, "accept").empty());
  CHECK(room.move(2, "claim 2 3").empty());
  // The leader speaks for the guest.
  CHECK(room.move(0, "challenge").empty());
  CHECK(room.move(2, "show 0").empty());
  CHECK(room.move(0, "claim 3 1").empty());
}

TEST_CASE(
    "the pyramid waits for an offline leader, then goes on with the next, and nobody claims for the absent") {
  TestRoom room(mise_a_sec_game());
  reach_pyramid(room);
  room.drop(0);
  CHECK(room.table(1).awaited == room.table(1).leader);
  room.wait(kPatienceMs);
  CHECK(room.move(1, "claim 0 2") == "not_your_turn");
  CHECK(room.move(1, "claim 1 0") == "on_water_break");
  CHECK(room.move(1, "flip").empty());
}

TEST_CASE("someone who leaves during a claim drinks nothing, and is gone once it is settled") {
  TestRoom room(mise_a_sec_game());
  reach_pyramid(room);
  room.move(1, "claim 1 2");
  room.ask(2, {.kind = Kind::Leave});
  CHECK(room.move(0, "accept").empty());
  CHECK((view_at(room, 0).seats[2].has_left && view_at(room, 0).seats[2].score == 0));
}

TEST_CASE("a latecomer who is seated as a claim is settled does not hide the new card") {
  TestRoom room(mise_a_sec_game());
  reach_pyramid(room);
  room.move(1, "claim 1 2");
  room.move(2, "challenge");
  room.enter(5, "Malik");
  room.move(1, "show 0");
  CHECK(view_at(room, 1).seats.size() == 5);
  CHECK(view_at(room, 1).pyramid.value().replacement);
}

TEST_CASE("a television sets the rules of its empty room, and the first phone to join leads") {
  TestRoom room(mise_a_sec_game());
  room.enter(9, "", true);
  CHECK(room.set_rules(9, rules_with({.limit = 5})).empty());
  room.enter(0, "Léa");
  CHECK(room.table(0).leads());
  CHECK(room.set_rules(9, rules_with({})) == "not_seated");
  CHECK(sec::options_of(room.table(0).rules).limit == 5);
}

}  // namespace
}  // namespace cartes::room
