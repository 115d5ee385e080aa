#include "room/salon.h"

namespace cartes::room {
namespace {

TEST_CASE("a bad frame gets a named refusal, to its sender alone, and changes nothing") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  const std::string stored = salon.stored;
  const std::size_t heard = salon.phones[1].frames.size();
  for (const char* frame :
       {"", "draw", "[]", "null", "{}", R"({"type":"state"})", R"({"type":"start"} x)",
        R"({"type":"move","move":"draw"})", R"({"type":"move","revision":"3","move":"draw"})",
        R"({"type":"move","revision":1e3,"move":"draw"})", R"({"type":"order","hand":["ZZ"]})",
        R"({"type":"react","reaction":"free words"})"}) {
    CAPTURE(frame);
    CHECK(salon.send(0, frame) == error::kBadFrame);
  }
  CHECK(salon.send(0, std::string(kMaxFrameBytes, '[')) == error::kBadFrame);
  CHECK(salon.send(0, R"({"type":"start"})" + std::string(kMaxFrameBytes, ' ')) == error::kFrameTooBig);
  CHECK(salon.ask(0, {.kind = Kind::Order, .hand = salon.round(1).hand}) == error::kNotYourCards);
  CHECK(salon.ask(0, {.kind = Kind::SetRules, .rules = {.sec = {.limit = 7}}}) == error::kBadRules);
  CHECK(write_room(salon.host.room()) == stored);
  CHECK(salon.phones[1].frames.size() == heard);
}

TEST_CASE("a phone of another protocol is told to update, and keeps its seat") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  salon.drop(1);
  salon.open(1);
  CHECK(salon.ask(1, {.kind = Kind::Start}) == error::kHelloFirst);
  CHECK(salon.send(1, R"({"type":"hello","protocol":2})") == error::kUpdateNeeded);
  salon.open(1);
  CHECK(salon.ask(1, {.token = "1234"}) == error::kBadToken);
  salon.enter(1);
  CHECK(salon.phones[1].state.seat == 1);
}

TEST_CASE("a flood closes that socket alone, while a fast player is never stopped") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  int sent = 0;
  while (salon.send(1, "x") == error::kBadFrame) ++sent;
  CHECK(sent == kFrameBurst / kRefusalWeight);
  CHECK(salon.phones[1].error == error::kTooFast);
  CHECK(salon.phones[1].connection == kNoConnection);
  for (int count = 0; count < 3 * kFrameBurst; ++count) {
    salon.now += kFrameCostMs;
    REQUIRE(salon.ask(0, {.kind = Kind::Order, .hand = salon.round(0).hand}).empty());
  }
}

TEST_CASE("sockets that never say hello cannot keep a player out") {
  Salon salon(GameKind::Rami);
  for (int phone = 1; phone <= kMaxStrangers; ++phone) salon.open(phone);
  CHECK(salon.enter(0, "Léa").empty());
  CHECK(salon.phones[1].connection == kNoConnection);
  CHECK(salon.phones[2].connection != kNoConnection);
}

TEST_CASE("a reaction reaches everyone, once a second at most, and is not stored") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  const Request wow{.kind = Kind::React, .reaction = Reaction::Wow};
  CHECK_FALSE(salon.host.receive(salon.phones[1].connection, write_frame(wow), {salon.now}).store);
  CHECK(salon.ask(1, wow) == error::kTooSoon);
  salon.now += kReactionGapMs;
  salon.ask(1, wow);
  CHECK(salon.phones[0].frames.back() == R"({"type":"reaction","chair":2,"reaction":"wow"})");
}

TEST_CASE("a room is erased once it has been idle for a day, or for 30 with a Rami match unfinished") {
  GameKind game = GameKind::Sec;
  Milliseconds days = 1;
  SUBCASE("Mise à Sec") {}
  SUBCASE("Rami, with a round on the clock") {
    game = GameKind::Rami;
    days = 30;
  }
  Salon salon(game);
  salon.seat_and_deal(2);
  salon.wait(days * 24 * 3600 * 1000 - 1);
  CHECK_FALSE(salon.is_erased);
  salon.wait(1);
  CHECK(salon.is_erased);
  CHECK(salon.phones[0].error == error::kNoSuchRoom);
}

}  // namespace
}  // namespace cartes::room
