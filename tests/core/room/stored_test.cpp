#include "kept_files.h"
#include "room/real_games.h"

namespace cartes::room {
namespace {

// These files were written by the first version of the format, and must open in every later one.
TEST_CASE("a kept room of each game opens, and its phones play on") {
  TestRoom room(rami_game());
  room.stored = kept_room("v1-rami");
  room.earlier_turns = kept_room("v1-rami-earlier-turns");
  room.restart();
  room.enter(1);
  CHECK(room.table(1).seats.at(2).name == "Marlène");
  CHECK(round_seen(room, 1).turn == 4);
  CHECK(round_seen(room, 1).history.at(0).turn == 0);
  CHECK(room.move(1, a_discard(room, 1)).empty());

  room.stored = kept_room("v1-sec");
  room.restart();
  room.enter(0);
  CHECK(room.table(0).seats.at(2).presence == Presence::Guest);
  CHECK(sec_seen(room, 0).options.limit == 5);
  CHECK(room.move(0, "guess black").empty());
}

TEST_CASE("a player who was away in a room of version 1 is no non-drinker") {
  TestRoom room(mise_a_sec_game());
  room.stored = kept_room("v1-sec-absent");
  REQUIRE(room.stored.find(R"("abstains":true)") != std::string::npos);
  room.restart();
  room.enter(1);
  CHECK(write_room(room.server.room()).find(R"("abstains":true)") == std::string::npos);
  CHECK(sec_seen(room, 1).seats.at(1).allowance > 0);
}

TEST_CASE("a room of version 2 keeps its removals, sips from elsewhere, requests and missed turns") {
  TestRoom room(mise_a_sec_game());
  room.stored = kept_room("v2-sec");
  room.restart();
  room.enter(0);
  CHECK(room.table(0).removed.at(0).name == "Malik");
  CHECK(room.phones[0].state.accepted == 3);
  CHECK(sec_seen(room, 0).seats.at(1).allowance == 1);
  room.enter(3, "Malik");
  CHECK(room.table(3).is_removed);

  room.stored = kept_room("v2-rami");
  room.earlier_turns = kept_room("v2-rami-earlier-turns");
  room.restart();
  room.enter(1);
  CHECK(room.table(1).missed == MissedTurns{.timed_out = 1, .first_turn = 3, .last_turn = 3});
  CHECK(round_seen(room, 1).turn == 4);
  CHECK(round_seen(room, 1).history.at(0).turn == 0);
}

TEST_CASE("a family table of version 2 keeps its book, words, links, knocks, subscriptions and last round") {
  TestRoom room(rami_game());
  room.stored = kept_room("v2-family");
  room.archive = kept_room("v2-family-archive");
  room.restart();
  room.wait(kSightWaitMs);
  CHECK(room.pushes.at(0).subscription.endpoint == "https://push.test/1");
  CHECK(room.pushes.at(0).table == "Chez Mamie");
  room.enter(0);
  const Book& book = room.phones[0].book;
  CHECK(book.match_count == 1);
  CHECK(book.words.at(0).text == "Bien joué");
  CHECK(book.dailies.at(0).results.at(0).score == DailyScore{false, 12, 9});
  const State& state = room.phones[0].state;
  CHECK(state.family.value().knocks.at(0).name == "Mamie");
  CHECK(state.last_round.at(0).update.view.as<rami::View>().sheet.totals.at(0) == book.players.at(0).points);
  room.open(5);
  CHECK(room.ask(5, {.token = token_of(5), .key = state.family.value().keys.at(0).key}) == "");
  CHECK(room.table(5).leads());
}

TEST_CASE("a phone's report of sips outlasts a restart, but not the evening") {
  TestRoom room(mise_a_sec_game());
  room.seat_and_deal(3);
  Request report{.kind = Kind::Report, .known = {.on_phone = 2}, .chair = room.table(2).you};
  REQUIRE(room.ask(0, report).empty());
  room.restart();
  for (const int phone : {1, 2}) room.enter(phone);
  report.known.on_phone = 1;
  room.ask(1, report);
  CHECK(room.table(2).elsewhere == 3);

  room.wait(Milliseconds{13} * 3600 * 1000);
  room.ask(1, report);
  CHECK(room.table(2).elsewhere == 1);
}

TEST_CASE("a room of a later version, or one that the rules cannot reach, is not opened") {
  const std::string text = kept_room("v1-rami");
  const std::string turns = kept_room("v1-rami-earlier-turns");
  REQUIRE(read_room(text, turns));
  CHECK_FALSE(read_room(text, "{}"));
  const auto edited = [&](std::string_view from, std::string_view to) {
    return read_room(replaced(text, from, to), turns);
  };
  CHECK_FALSE(edited(R"("version":1)", R"("version":3)"));
  CHECK_FALSE(edited(R"("party_version":2)", R"("party_version":99)"));
  CHECK_FALSE(edited(R"("chair":2)", R"("chair":1)"));
  CHECK_FALSE(edited(R"("game":"rami")", R"("game":"sec")"));
  CHECK_FALSE(read_room(text.substr(0, text.size() / 2), turns));
}

Request random_request(TestRoom& room, Random& random) {
  Request request{.kind = random.below(2) == 0 ? Kind::Move : static_cast<Kind>(1 + random.below(18)),
                  .name = std::array{"", "Léa", "léa", "Marlène", "Joueur 2"}.at(random.below(5)),
                  .abstains = random.below(2) == 0,
                  .revision = room.revision(),
                  .chair = room.state().table.state().next_chair - random.below(5),
                  .place = random.below(5) - 1};
  const Table& table = room.state().table;
  const bool is_rami = table.traits().id == rami::kId;
  const sec::Options options{.rounds = {sec::Question::Color},
                             .carte_blanche = random.below(2) == 0,
                             .limit = 5 * random.below(2),
                             .sober = random.below(3) == 0};
  const bool timed = random.below(2) == 0;
  request.rules =
      write_rules(table.game(), is_rami ? rami_rules("", timed) : TableRules{sec::data_of(options), timed});
  if (random.below(2) == 0) request.level = Level::Easy;
  request.move = std::array{"guess red", "keep", "double black", "give 0", "give 1"}.at(random.below(5));
  if (is_rami && table.referee() != nullptr) {
    const Cards& hand = round_at(table).seats[round_at(table).player].hand;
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
    TestRoom room(seed % 2 == 0 ? rami_game() : mise_a_sec_game());
    for (int step = 0; step < 400; ++step) {
      const int phone = random.below(5);
      const int dice = random.below(40);
      if (dice == 0) {
        room.restart();
      } else if (dice == 1) {
        room.wait(random.below(100'000));
      } else if (room.phones[phone].connection == kNoConnection) {
        room.enter(phone, "Léa", dice < 6);
      } else if (dice == 2) {
        room.drop(phone);
      } else {
        const Request request = random_request(room, random);
        moves += room.ask(phone, request).empty() && request.kind == Kind::Move ? 1 : 0;
      }
      REQUIRE(is_valid(room.server.room().state()));
      const std::optional<Room> stored = read_room(room.stored, room.earlier_turns);
      REQUIRE(stored);
      REQUIRE(write_room(*stored) == room.stored);
      for (const auto& [number, other] : room.phones)
        REQUIRE(other.state.update.revision <= stored->table().revision());
    }
  }
  CHECK(moves > 20);
}

}  // namespace
}  // namespace cartes::room
