#include "room/salon.h"

namespace cartes::room {
namespace {

TEST_CASE("a move is played once, by its own seat, and never as a command of the console's") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  const Request draw{.kind = Kind::Move, .revision = salon.revision(), .move = "draw"};
  CHECK(salon.ask(1, draw) == "not_your_turn");
  CHECK(salon.move(1, "draw", 0) == "not_your_turn");
  CHECK(salon.move(0, "timeout") == "not_a_move");
  for (const char* command : {"bot expert", "best", "state", "rami new players=2"})
    CHECK(salon.move(0, command) == "unknown_command");
  CHECK(salon.move(0, "pass") == "must_draw");
  CHECK(salon.ask(0, draw).empty());
  CHECK(salon.ask(0, draw) == "stale_revision");
  CHECK(salon.round(0).hand.size() == 14);
}

TEST_CASE("after two time-outs in a row a computer stands in, until its owner is back") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  const auto miss_a_turn = [&] {
    salon.pass_turn(0);
    salon.wait(rami::kTurnMs);
  };
  miss_a_turn();
  salon.pass_turn(0);
  salon.pass_turn(1);
  miss_a_turn();
  CHECK(salon.hall(0).table[1].presence == Presence::Here);
  miss_a_turn();
  CHECK(salon.hall(0).table[1].presence == Presence::StandIn);
  CHECK(salon.hall(1).is_absent);
  salon.pass_turn(0);
  salon.wait(10'000);
  CHECK(salon.round(0).player == 0);

  SUBCASE("by saying so") { salon.ask(1, {.kind = Kind::Back}); }
  SUBCASE("by connecting again") { salon.enter(1); }
  salon.pass_turn(0);
  salon.wait(10'000);
  CHECK(salon.hall(1).may_move);
  salon.pass_turn(1);
}

TEST_CASE("without a clock, a computer stands in for someone who stays away") {
  Salon salon(GameKind::Rami);
  salon.enter(0, "Léa");
  salon.ask(0, {.kind = Kind::SetRules, .rules = {.rami = {.timed = false}}});
  salon.enter(1, "Hugo");
  salon.ask(0, {.kind = Kind::Start});
  salon.drop(0);
  salon.wait(kPatienceMs - 1);
  CHECK(salon.round(1).turn == 0);
  salon.wait(10'000);
  CHECK(salon.round(1).turn == 1);
}

TEST_CASE("a round waits while nobody is at the table, and while the server is down") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  salon.wait(5000);
  salon.move(0, "draw");
  SUBCASE("nobody") {
    salon.drop(0);
    salon.drop(1);
    salon.wait(600'000);
  }
  SUBCASE("down") {
    salon.now += 600'000;
    salon.restart();
  }
  salon.enter(0);
  CHECK(salon.round(0).turn == 0);
  CHECK(salon.round(0).clock_ms == rami::kTurnMs - 5000);
  CHECK(salon.hall(0).table[1].presence == Presence::Away);
}

TEST_CASE("a round goes on without someone who leaves, and ends with the last of them") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  salon.ask(0, {.kind = Kind::Leave});
  CHECK(salon.round(0).hand.empty());
  salon.wait(10'000);
  CHECK(salon.hall(1).may_move);
  salon.ask(1, {.kind = Kind::Leave});
  CHECK(salon.hall(1).table.empty());
}

TEST_CASE("rounds add up, the next seat starts, and each phone gets its own lesson alone") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  salon.enter(9, "", true);
  for (int games = 1; games <= 2; ++games) {
    CHECK(salon.round(0).player == games - 1);
    while (salon.hall(0).is_under_way) {
      salon.now += 200;
      salon.pass_turn(salon.round(0).player);
      if (salon.round(0).turn % 7 == 0)
        REQUIRE((read_room(salon.stored, salon.earlier_turns).value().state() == salon.host.room().state()));
    }
    CHECK(salon.hall(1).games == games);
    CHECK(salon.hall(1).standings.at(0).person.totals.games == games);
    CHECK(rami::without(salon.hall(0).hands.at(1).cards, salon.round(1).hand) == Cards());
    CHECK_FALSE(salon.hall(0).hands.at(1).missed_turn);
    CHECK(salon.hall(9).hands.at(1).cards.empty());
    CHECK(salon.hall(9).hands.at(1).points == salon.hall(0).hands.at(1).points);
    salon.ask(0, {.kind = Kind::Start});
  }
}

// Léa deals, then Hugo and Mamie guess.
Salon party_with_a_guest(const sec::Options& options) {
  Salon salon(GameKind::Sec);
  salon.enter(0, "Léa");
  salon.enter(1, "Hugo");
  salon.ask(0, {.kind = Kind::Add, .name = "Mamie"});
  REQUIRE(salon.ask(0, {.kind = Kind::SetRules, .rules = {.sec = options}}).empty());
  salon.ask(0, {.kind = Kind::Start});
  return salon;
}

TEST_CASE("the leader plays for a guest, and for nobody else until they stay away") {
  Salon salon = party_with_a_guest({.double_or_nothing = false});
  CHECK(salon.move(0, "guess red") == "not_your_turn");
  CHECK(salon.move(0, "guess red", 1) == "not_your_turn");
  CHECK(salon.move(1, "guess red").empty());
  CHECK(salon.move(1, "guess red", 2) == "not_your_turn");
  CHECK(salon.move(0, "guess red").empty());
  salon.drop(1);
  CHECK_FALSE(salon.hall(0).may_move);
  salon.wait(kPatienceMs);
  CHECK(salon.hall(0).may_move);
  CHECK(salon.move(0, "guess lower", 1).empty());
}

TEST_CASE("the leader need not wait for an absent player, who drinks nothing until they are back") {
  Salon salon = party_with_a_guest({.rounds = {sec::Question::Rank, sec::Question::Color}});
  CHECK(salon.ask(0, {.kind = Kind::GoOn, .chair = 2}) == error::kNotAway);
  salon.drop(1);
  salon.ask(0, {.kind = Kind::GoOn, .chair = 2});
  REQUIRE(salon.move(0, "guess 7", 1).empty());
  REQUIRE(salon.game(0).last.value().guess.verdict != sec::Verdict::Right);
  CHECK(salon.game(0).seats[1].score == 0);
  salon.enter(1);
  CHECK_FALSE(on_water_break(salon.game(1), 1));
}

TEST_CASE("in a room too, nobody drinks more than they agreed to") {
  Salon salon = party_with_a_guest({.rounds = {sec::Question::Rank}, .progressive = true, .limit = 5});
  CHECK(salon.ask(0, {.kind = Kind::Abstain, .abstains = false, .chair = 2}) == error::kNotLeader);
  salon.ask(1, {.kind = Kind::Abstain, .abstains = true});
  for (int games = 0; games < 12; ++games) {
    while (salon.hall(0).is_under_way) {
      salon.now += 1000;
      const bool doubles = salon.game(0).phase == sec::Phase::Double;
      REQUIRE(salon.move(salon.hall(1).may_move ? 1 : 0, doubles ? "keep" : "guess 7").empty());
    }
    for (const auto& [person, rank] : salon.hall(0).standings)
      CHECK(person.totals.sips <= (person.name == "Hugo" ? 0 : 5));
    if (games == 11) CHECK(salon.hall(0).standings.front().person.totals.sips == 5);
    salon.ask(0, {.kind = Kind::Start});
  }
}

}  // namespace
}  // namespace cartes::room
