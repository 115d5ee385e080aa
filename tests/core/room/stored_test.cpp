#include <fstream>
#include <sstream>

#include "cards/notation.h"
#include "room/salon.h"

namespace cartes::room {
namespace {

std::string kept_room(const std::string& name) {
  std::stringstream file;
  file << std::ifstream("tests/rooms/stored/" + name + ".json").rdbuf();
  return file.str();
}

// These files were written by the first version of the format, and must open in every later one.
TEST_CASE("a kept room of each game opens, and its phones play on") {
  Salon salon(GameKind::Rami);
  salon.stored = kept_room("v1-rami");
  salon.earlier_turns = kept_room("v1-rami-earlier-turns");
  salon.restart();
  salon.enter(1);
  CHECK(salon.hall(1).table.at(2).player.name == "Marlène");
  CHECK(salon.round(1).turn == 4);
  CHECK(salon.round(1).history.at(0).turn == 0);
  CHECK(salon.move(1, salon.a_discard(1)).empty());

  salon.stored = kept_room("v1-sec");
  salon.restart();
  salon.enter(0);
  CHECK(salon.hall(0).table.at(2).presence == Presence::Guest);
  CHECK(salon.game(0).options.limit == 5);
  CHECK(salon.move(0, "guess black").empty());
}

TEST_CASE("a player who was away in a room of version 1 is no non-drinker") {
  Salon salon(GameKind::Sec);
  salon.stored = kept_room("v1-sec-absent");
  REQUIRE(salon.stored.find(R"("abstains":true)") != std::string::npos);
  salon.restart();
  salon.enter(1);
  CHECK(write_room(salon.host.room()).find(R"("abstains":true)") == std::string::npos);
  CHECK(salon.game(1).seats.at(1).allowance > 0);
}

TEST_CASE("a room of version 2 keeps its removals, sips from elsewhere, requests and missed turns") {
  Salon salon(GameKind::Sec);
  salon.stored = kept_room("v2-sec");
  salon.restart();
  salon.enter(0);
  CHECK(salon.hall(0).removed.at(0).name == "Malik");
  CHECK(salon.phones[0].state.accepted == 3);
  CHECK(salon.game(0).seats.at(1).allowance == 1);
  salon.enter(3, "Malik");
  CHECK(salon.hall(3).is_removed);

  salon.stored = kept_room("v2-rami");
  salon.earlier_turns.clear();
  salon.restart();
  salon.enter(1);
  CHECK(salon.hall(1).missed == Missed{.timed_out = 1, .first_turn = 1, .last_turn = 1});
}

TEST_CASE("a phone's report of sips outlasts a restart, but not the evening") {
  Salon salon(GameKind::Sec);
  salon.seat_and_deal(3);
  Request report{.kind = Kind::Report, .known = {.on_phone = 2}, .chair = salon.hall(2).you};
  REQUIRE(salon.ask(0, report).empty());
  salon.restart();
  for (const int phone : {1, 2}) salon.enter(phone);
  report.known.on_phone = 1;
  salon.ask(1, report);
  CHECK(salon.hall(2).elsewhere == 3);

  salon.wait(Milliseconds{13} * 3600 * 1000);
  salon.ask(1, report);
  CHECK(salon.hall(2).elsewhere == 1);
}

TEST_CASE("a room of a later version, or one that the rules cannot reach, is not opened") {
  const std::string text = kept_room("v1-rami");
  const std::string turns = kept_room("v1-rami-earlier-turns");
  REQUIRE(read_room(text, turns));
  CHECK_FALSE(read_room(text, "{}"));
  const auto edited = [&](std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    return read_room(std::string(text).replace(text.find(from), from.size(), to), turns);
  };
  CHECK_FALSE(edited(R"("version":1)", R"("version":3)"));
  CHECK_FALSE(edited(R"("party_version":2)", R"("party_version":99)"));
  CHECK_FALSE(edited(R"("chair":2)", R"("chair":1)"));
  CHECK_FALSE(edited(R"("game":"rami")", R"("game":"sec")"));
  CHECK_FALSE(read_room(text.substr(0, text.size() / 2), turns));
}

Request random_request(Salon& salon, Random& random) {
  Request request{.kind = random.below(2) == 0 ? Kind::Move : static_cast<Kind>(1 + random.below(18)),
                  .name = std::array{"", "Léa", "léa", "Marlène", "Joueur 2"}.at(random.below(5)),
                  .abstains = random.below(2) == 0,
                  .revision = salon.revision(),
                  .chair = salon.host.room().state().next_chair - random.below(5),
                  .place = random.below(5) - 1,
                  .rules = {.sec = {.rounds = {sec::Question::Color},
                                    .carte_blanche = random.below(2) == 0,
                                    .limit = 5 * random.below(2),
                                    .sober = random.below(3) == 0},
                            .rami = {.timed = random.below(2) == 0}}};
  if (random.below(2) == 0) request.level = Level::Easy;
  request.move = std::array{"guess red", "keep", "double black", "give 0", "give 1"}.at(random.below(5));
  if (const auto& round = salon.host.room().state().party.state().rami) {
    const Cards& hand = round->game.seats[round->game.player].hand;
    if (hand.empty()) return request;
    request.move = random.below(2) == 0 ? "draw" : "discard " + to_text(hand.front());
  }
  return request;
}

TEST_CASE("whatever phones do, a room stays valid, and is stored whole before they hear of it") {
  int moves = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    Random random{seed};
    Salon salon(seed % 2 == 0 ? GameKind::Rami : GameKind::Sec);
    for (int step = 0; step < 400; ++step) {
      const int phone = random.below(5);
      const int dice = random.below(40);
      if (dice == 0) {
        salon.restart();
      } else if (dice == 1) {
        salon.wait(random.below(100'000));
      } else if (salon.phones[phone].connection == kNoConnection) {
        salon.enter(phone, "Léa", dice < 6);
      } else if (dice == 2) {
        salon.drop(phone);
      } else {
        const Request request = random_request(salon, random);
        moves += salon.ask(phone, request).empty() && request.kind == Kind::Move ? 1 : 0;
      }
      REQUIRE(is_valid(salon.host.room().state()));
      const std::optional<Room> stored = read_room(salon.stored, salon.earlier_turns);
      REQUIRE(stored);
      REQUIRE(write_room(*stored) == salon.stored);
      for (const auto& [number, other] : salon.phones)
        REQUIRE(other.state.revision <= stored->state().revision);
    }
  }
  CHECK(moves > 20);
}

TEST_CASE(
    "what a phone is sent does not depend on the cards hidden from it, on a seed, or on another's token") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(3);
  salon.enter(9, "", true);
  for (int turn = 0; turn < 6; ++turn) {
    salon.pass_turn(turn % 3);
    for (const int phone : {0, 9}) {
      RoomState other = salon.host.room().state();
      PartyState party = other.party.state();
      rami::Game& game = party.rami->game;
      for (int seat = phone == 0 ? 1 : 0; seat < 3; ++seat) {
        std::ranges::reverse(game.stock);
        std::ranges::swap_ranges(game.seats[seat].hand, game.stock);
        other.members[seat].token = token_of(100 + seat);
      }
      game.past_turns.clear();
      game.random.state = party.rami->bot_seed = 7;
      other.party = Party(party);
      const Member& member = *salon.host.room().member_at(salon.phones[phone].connection);
      CHECK(write_frame(Room(other).state_for(member, {})) ==
            write_frame(salon.host.room().state_for(member, {})));
    }
  }
}

}  // namespace
}  // namespace cartes::room
