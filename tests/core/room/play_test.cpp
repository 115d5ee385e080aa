#include "rami/bots/bot.h"
#include "room/real_games.h"

namespace cartes::room {
namespace {

TEST_CASE("a move is played once, by its own seat, and never as a command of the console's") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  const Request draw{.kind = Kind::Move, .revision = room.revision(), .move = "draw"};
  CHECK(room.ask(1, draw) == "not_your_turn");
  CHECK(room.move(1, "draw", 0) == "not_your_turn");
  CHECK(room.move(0, "timeout") == "not_a_move");
  for (const char* command : {"bot expert", "best", "state", "rami new players=2"})
    CHECK(room.move(0, command) == "unknown_command");
  CHECK(room.move(0, "pass") == "must_draw");
  CHECK(room.ask(0, draw).empty());
  CHECK(room.ask(0, draw) == "stale_revision");
  CHECK(round_seen(room, 0).hand.size() == 14);
}

TEST_CASE("after two time-outs in a row a computer stands in, until its owner is back") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  const auto miss_a_turn = [&] {
    pass_turn(room, 0);
    room.wait(rami::kTurnMs);
  };
  miss_a_turn();
  pass_turn(room, 0);
  pass_turn(room, 1);
  miss_a_turn();
  CHECK(room.table(0).seats[1].presence == Presence::Here);
  miss_a_turn();
  CHECK(room.table(0).seats[1].presence == Presence::StandIn);
  CHECK(room.table(1).is_absent);
  pass_turn(room, 0);
  room.wait(10'000);
  CHECK(round_seen(room, 0).player == 0);

  SUBCASE("by saying so") { room.ask(1, {.kind = Kind::Back}); }
  SUBCASE("by connecting again") { room.enter(1); }
  pass_turn(room, 0);
  room.wait(10'000);
  CHECK(room.table(1).may_move);
  pass_turn(room, 1);
}

TEST_CASE("without a clock, a computer stands in for someone who stays away") {
  TestRoom room(rami_game());
  room.enter(0, "Léa");
  room.set_rules(0, rami_rules("", false));
  room.enter(1, "Hugo");
  room.ask(0, {.kind = Kind::Start});
  room.drop(0);
  room.wait(kPatienceMs - 1);
  CHECK(round_seen(room, 1).turn == 0);
  room.wait(10'000);
  CHECK(round_seen(room, 1).turn == 1);
}

TEST_CASE("a round waits while nobody is at the table, and while the server is down") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  room.wait(5000);
  room.move(0, "draw");
  SUBCASE("nobody") {
    room.drop(0);
    room.drop(1);
    room.wait(600'000);
  }
  SUBCASE("down") {
    room.now += 600'000;
    room.restart();
  }
  room.enter(0);
  CHECK(round_seen(room, 0).turn == 0);
  CHECK(round_seen(room, 0).clock_ms == rami::kTurnMs - 5000);
  CHECK(room.table(0).seats[1].presence == Presence::Away);
}

TEST_CASE("a round goes on without someone who leaves, and ends with the last of them") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  room.ask(0, {.kind = Kind::Leave});
  CHECK(round_seen(room, 0).hand.empty());
  room.wait(10'000);
  CHECK(room.table(1).may_move);
  room.ask(1, {.kind = Kind::Leave});
  CHECK(room.table(1).seats.empty());
}

TEST_CASE("rounds add up, the next seat starts, and each phone gets its own lesson alone") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  room.enter(9, "", true);
  for (int games = 1; games <= 2; ++games) {
    CHECK(round_seen(room, 0).player == games - 1);
    while (room.table(0).is_playing) {
      room.now += 200;
      pass_turn(room, round_seen(room, 0).player);
      if (round_seen(room, 0).turn % 7 == 0)
        REQUIRE((read_room(room.stored, room.earlier_turns).value().state() == room.server.room().state()));
    }
    CHECK(room.table(1).games == games);
    CHECK(room.table(1).standings.at(0).person.totals.games == games);
    CHECK(rami::without(hands_seen(room, 0).at(1).cards, round_seen(room, 1).hand) == Cards());
    CHECK_FALSE(hands_seen(room, 0).at(1).missed_turn);
    CHECK(hands_seen(room, 9).at(1).cards.empty());
    CHECK(hands_seen(room, 9).at(1).points == hands_seen(room, 0).at(1).points);
    room.ask(0, {.kind = Kind::Start});
  }
}

// Léa deals, then Hugo and Mamie guess.
TestRoom room_with_a_guest(const sec::Options& options) {
  TestRoom room(mise_a_sec_game());
  room.enter(0, "Léa");
  room.enter(1, "Hugo");
  room.ask(0, {.kind = Kind::Add, .name = "Mamie"});
  REQUIRE(room.set_rules(0, {sec::data_of(options)}).empty());
  room.ask(0, {.kind = Kind::Start});
  return room;
}

TEST_CASE("the leader plays for a guest, and for nobody else until they stay away") {
  TestRoom room = room_with_a_guest({.double_or_nothing = false});
  CHECK(room.move(0, "guess red") == "not_your_turn");
  CHECK(room.move(0, "guess red", 1) == "not_your_turn");
  CHECK(room.move(1, "guess red").empty());
  CHECK(room.move(1, "guess red", 2) == "not_your_turn");
  CHECK(room.move(0, "guess red").empty());
  room.drop(1);
  CHECK_FALSE(room.table(0).may_move);
  room.wait(kPatienceMs);
  CHECK(room.table(0).may_move);
  CHECK(room.move(0, "guess lower", 1).empty());
}

TEST_CASE("the leader need not wait for an absent player, who drinks nothing until they are back") {
  TestRoom room = room_with_a_guest({.rounds = {sec::Question::Rank, sec::Question::Color}});
  CHECK(room.ask(0, {.kind = Kind::GoOn, .chair = 2}) == error::kNotAway);
  room.drop(1);
  room.ask(0, {.kind = Kind::GoOn, .chair = 2});
  REQUIRE(room.move(0, "guess 7", 1).empty());
  REQUIRE(sec_seen(room, 0).last.value().guess.verdict != sec::Verdict::Right);
  CHECK(sec_seen(room, 0).seats[1].score == 0);
  room.enter(1);
  CHECK_FALSE(on_water_break(sec_seen(room, 1), 1));
}

TEST_CASE("in a room too, nobody drinks more than they agreed to") {
  TestRoom room = room_with_a_guest({.rounds = {sec::Question::Rank}, .progressive = true, .limit = 5});
  CHECK(room.ask(0, {.kind = Kind::Abstain, .abstains = false, .chair = 2}) == error::kNotLeader);
  room.ask(1, {.kind = Kind::Abstain, .abstains = true});
  for (int games = 0; games < 12; ++games) {
    while (room.table(0).is_playing) {
      room.now += 1000;
      const bool doubles = sec_seen(room, 0).phase == sec::Phase::Double;
      REQUIRE(room.move(room.table(1).may_move ? 1 : 0, doubles ? "keep" : "guess 7").empty());
    }
    for (const auto& [person, rank] : room.table(0).standings)
      CHECK(person.totals.sips <= (person.name == "Hugo" ? 0 : 5));
    if (games == 11) CHECK(room.table(0).standings.front().person.totals.sips == 5);
    room.ask(0, {.kind = Kind::Start});
  }
}

TEST_CASE("a room plays a match to its end, through a restart, and a newcomer waits for the next") {
  TestRoom room(rami_game());
  room.enter(0, "Léa");
  room.enter(1, "Hugo");
  CHECK(room.send(0, R"({"type":"add","level":"network"})") == error::kBadFrame);
  room.set_rules(0, rami_rules("rules=30 match=rounds:2"));
  const auto play_round = [&] {
    REQUIRE(room.ask(0, {.kind = Kind::Start}).empty());
    while (room.table(0).is_playing) {
      const int seat = round_seen(room, 0).player;
      for (const rami::Action& move : rami::decide(round_seen(room, seat), Level::Greedy, 1)) {
        room.wait(200);
        REQUIRE(room.move(seat, to_text(move)).empty());
      }
    }
  };
  play_round();
  room.restart();
  for (const int phone : {0, 1, 2}) room.enter(phone, "Zoé");
  play_round();
  CHECK(round_seen(room, 2).sheet.rounds == 2);
  CHECK(round_seen(room, 2).seats.size() == 2);
  CHECK_FALSE(match_winners(round_seen(room, 1)).empty());
  room.ask(0, {.kind = Kind::Start});
  CHECK(round_seen(room, 2).seats.size() == 3);
  CHECK(round_of(round_seen(room, 2)) == 1);
}

}  // namespace
}  // namespace cartes::room
