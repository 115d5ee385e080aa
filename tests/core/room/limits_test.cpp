#include "room/real_games.h"

namespace cartes::room {
namespace {

TEST_CASE("a bad frame gets a named refusal, to its sender alone, and changes nothing") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  const std::string stored = room.stored;
  const std::size_t heard = room.phones[1].frames.size();
  for (const char* frame :
       {"", "draw", "[]", "null", "{}", R"({"type":"state"})", R"({"type":"start"} x)",
        R"({"type":"move","move":"draw"})", R"({"type":"move","revision":"3","move":"draw"})",
        R"({"type":"move","revision":1e3,"move":"draw"})", R"({"type":"order","hand":["ZZ"]})",
        R"({"type":"react","reaction":"free words"})"}) {
    CAPTURE(frame);
    CHECK(room.send(0, frame) == error::kBadFrame);
  }
  CHECK(room.send(0, std::string(kMaxFrameBytes, '[')) == error::kBadFrame);
  CHECK(room.send(0, R"({"type":"start"})" + std::string(kMaxFrameBytes, ' ')) == error::kFrameTooBig);
  CHECK(room.ask(0, {.kind = Kind::Order, .hand = round_seen(room, 1).hand}) == error::kNotYourCards);
  CHECK(room.send(0, R"({"type":"rules","rules":{"rami":"opening=50"}})") == error::kBadFrame);
  CHECK(write_room(room.server.room()) == stored);
  CHECK(room.phones[1].frames.size() == heard);
}

TEST_CASE("options that the game does not offer are refused, to their sender alone, and change nothing") {
  TestRoom room(mise_a_sec_game());
  room.seat_and_deal(2);
  const std::size_t heard = room.phones[1].frames.size();
  const std::string stored = room.stored;
  CHECK(room.set_rules(0, {sec::data_of({.limit = 7})}) == error::kBadRules);
  CHECK(write_room(room.server.room()) == stored);
  CHECK(room.phones[1].frames.size() == heard);
}

TEST_CASE("the longest dares fit in a room's frame") {
  sec::Options options;
  options.dares.own.assign(sec::kMaxOwnDares, std::string(sec::kMaxDareBytes, '"'));
  TestRoom room(mise_a_sec_game());
  room.enter(0, "Léa");
  CHECK(room.set_rules(0, {sec::data_of(options)}).empty());
}

TEST_CASE("a phone of another protocol is told to update, and keeps its seat") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  room.drop(1);
  room.open(1);
  CHECK(room.ask(1, {.kind = Kind::Start}) == error::kHelloFirst);
  CHECK(room.send(1, R"({"type":"hello","protocol":2})") == error::kUpdateNeeded);
  room.open(1);
  CHECK(room.ask(1, {.token = "1234"}) == error::kBadToken);
  room.enter(1);
  CHECK(room.phones[1].state.update.seat == 1);
}

TEST_CASE("a flood closes that socket alone, while a fast player is never stopped") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  int sent = 0;
  while (room.send(1, "x") == error::kBadFrame) ++sent;
  CHECK(sent == kFrameBurst / kRefusalWeight);
  CHECK(room.phones[1].error == error::kTooFast);
  CHECK(room.phones[1].connection == kNoConnection);
  for (int count = 0; count < 3 * kFrameBurst; ++count) {
    room.now += kFrameCostMs;
    REQUIRE(room.ask(0, {.kind = Kind::Order, .hand = round_seen(room, 0).hand}).empty());
  }
}

TEST_CASE("sockets that never say hello cannot keep a player out") {
  TestRoom room(rami_game());
  for (int phone = 1; phone <= kMaxWithoutHello; ++phone) room.open(phone);
  CHECK(room.enter(0, "Léa").empty());
  CHECK(room.phones[1].connection == kNoConnection);
  CHECK(room.phones[2].connection != kNoConnection);
}

TEST_CASE("a reaction reaches everyone, once a second at most, and is not stored") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  const Request wow{.kind = Kind::React, .reaction = Reaction::Wow};
  CHECK_FALSE(room.server.receive(room.phones[1].connection, write_frame(wow), {room.now}).store);
  CHECK(room.ask(1, wow) == error::kTooSoon);
  room.now += kReactionGapMs;
  room.ask(1, wow);
  CHECK(room.phones[0].frames.back() == R"({"type":"reaction","chair":2,"reaction":"wow"})");
}

TEST_CASE("a room is erased once it has been idle for a day, or for 30 with a Rami match unfinished") {
  const Game* game = &mise_a_sec_game();
  Milliseconds days = 1;
  SUBCASE("Mise à Sec") {}
  SUBCASE("Rami, with a round on the clock") {
    game = &rami_game();
    days = 30;
  }
  TestRoom room(*game);
  room.seat_and_deal(2);
  room.wait(days * 24 * 3600 * 1000 - 1);
  CHECK_FALSE(room.is_erased);
  room.wait(1);
  CHECK(room.is_erased);
  CHECK(room.phones[0].error == error::kNoSuchRoom);
}

}  // namespace
}  // namespace cartes::room
