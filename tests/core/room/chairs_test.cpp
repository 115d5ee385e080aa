#include "room/real_games.h"

namespace cartes::room {
namespace {

std::string names_of(const std::vector<Chair>& chairs) {
  std::string names;
  for (const Chair& chair : chairs) names += chair.name + ";";
  return names;
}

TEST_CASE("only the token names a seat: an equal or empty name takes nobody's") {
  TestRoom room(rami_game());
  room.enter(0, "Léa");
  room.enter(1, " lea ");
  room.enter(2, "");
  room.drop(0);
  room.enter(0, "Someone else");
  CHECK(names_of(room.table(0).chairs) == "Léa;lea 2;Joueur 3;");
  for (const int phone : {0, 1, 2}) CHECK(room.phones[phone].state.update.seat == phone);
  CHECK(room.table(0).leads());
}

TEST_CASE("the newest connection of a token counts, and the old one's close unseats nobody") {
  TestRoom room(rami_game());
  room.seat_and_deal(2);
  const ConnectionId older = room.phones[1].connection;
  CHECK(room.enter(1) == error::kReplaced);
  room.carry_out(room.server.close(older, room.now));
  CHECK(room.table(0).chairs[1].presence == Presence::Here);
}

TEST_CASE("the lead moves when the leader stays away, and comes back with them") {
  TestRoom room(rami_game());
  room.enter(9, "", true);
  room.enter(0, "Léa");
  room.enter(1, "Hugo");
  room.drop(0);
  room.wait(kPatienceMs - 1);
  CHECK(room.ask(1, {.kind = Kind::Start}) == error::kNotLeader);
  room.wait(1);
  CHECK(room.table(1).leads());
  room.enter(0);
  CHECK(room.table(0).leads());
  room.ask(0, {.kind = Kind::Leave});
  CHECK(room.table(1).leads());
  CHECK_FALSE(room.table(9).leads());
}

TEST_CASE("the leader alone orders, adds, removes, picks the rules and deals") {
  TestRoom room(rami_game());
  room.enter(0, "Léa");
  CHECK(room.ask(0, {.kind = Kind::Start}) == error::kTooFewPlayers);
  room.enter(1, "Hugo");
  for (const Kind kind : {Kind::Start, Kind::Stop, Kind::Add, Kind::Remove, Kind::Place, Kind::SetRules})
    CHECK(room.ask(1, {.kind = kind, .chair = 1, .rules = "{}"}) == error::kNotLeader);
  CHECK(room.ask(0, {.kind = Kind::Add, .name = "Mamie"}) == error::kNotInThisGame);
  room.ask(0, {.kind = Kind::Add, .level = Level::Expert});
  room.ask(0, {.kind = Kind::Place, .chair = 2, .place = 0});
  CHECK(room.ask(0, {.kind = Kind::Place, .chair = 2, .place = 3}) == error::kNoSuchChair);
  CHECK_FALSE(room.table(1).rules.advice);
  room.set_rules(0, rami_rules("", false, true));
  room.ask(0, {.kind = Kind::Start});
  CHECK(names_of(room.table(1).seats) == "Hugo;Léa;Marlène;");
  CHECK(room.table(1).may_move);
  CHECK(room.table(1).rules.advice);
  CHECK_FALSE(room.table(1).is_timed);
  CHECK(room.ask(0, {.kind = Kind::Start}) == error::kGameUnderWay);
}

TEST_CASE("someone removed is not seated again by reconnecting, nor by asking until the leader allows it") {
  TestRoom room(rami_game());
  room.enter(0, "Léa");
  room.enter(1, "Hugo");
  room.drop(1);
  room.ask(0, {.kind = Kind::Remove, .chair = 2});
  room.enter(1, "Hugo");
  CHECK(room.table(1).you == kNoChair);
  CHECK(room.ask(1, {.kind = Kind::Sit, .name = "Hugo"}) == error::kRemoved);
  room.ask(0, {.kind = Kind::Readmit, .chair = 2});
  room.ask(1, {.kind = Kind::Sit, .name = "Hugo"});
  CHECK(names_of(room.table(0).chairs) == "Léa;Hugo;");
}

TEST_CASE("a late arrival watches this round and plays the next; a seventh is told that the room is full") {
  TestRoom room(rami_game());
  room.seat_and_deal(3);
  const Revision revision = room.revision();
  room.enter(3, "Malik");
  room.enter(4, "Inès");
  room.enter(5, "Paul");
  CHECK(room.enter(6, "Rose") == error::kRoomFull);
  CHECK(room.revision() == revision);
  for (const int phone : {3, 6}) CHECK(round_seen(room, phone).hand.empty());
  CHECK(room.move(3, "draw") == "not_your_turn");
  CHECK(room.move(6, "draw") == error::kNotSeated);
  room.ask(0, {.kind = Kind::Stop});
  room.ask(0, {.kind = Kind::Start});
  CHECK(round_seen(room, 3).hand.size() == 13);
  CHECK(room.table(0).watchers == 1);
}

TEST_CASE("a name can be corrected until its owner has been dealt in, and never past twenty characters") {
  TestRoom room(mise_a_sec_game());
  CHECK(room.enter(0, std::string(21, 'a')) == error::kNameTooLong);
  room.enter(0, "Lae");
  room.enter(1, "<b>%s##\"");
  room.ask(0, {.kind = Kind::Sit, .name = "Léa"});
  room.ask(0, {.kind = Kind::Start});
  CHECK(room.ask(0, {.kind = Kind::Sit, .name = "Zoé"}) == error::kNameIsFixed);
  CHECK(names_of(room.table(1).seats) == "Léa;<b>%s##\";");
}

TEST_CASE("watchers are limited, even those who got in by taking a chair and leaving it") {
  TestRoom room(rami_game());
  for (int phone = 0; phone < kMaxWatchers; ++phone) REQUIRE(room.enter(phone, "", true).empty());
  CHECK(room.enter(50, "", true) == error::kTooManyWatchers);
  CHECK(room.enter(51, "Léa").empty());
  room.ask(51, {.kind = Kind::Leave});
  CHECK(room.enter(52, "Hugo") == error::kTooManyWatchers);
}

TEST_CASE("in a room, a phone joins the game under way, and each asks only for what concerns them") {
  TestRoom room(mise_a_sec_game());
  room.seat_and_deal(3);
  room.enter(3, "Malik");
  CHECK(sec_seen(room, 3).seats.at(3).first_round == 1);
  for (const char* move : {"skip", "leave 1", "abstain 1", "join Mamie", "redo"})
    CHECK(room.move(2, move) == "not_your_turn");
  CHECK(room.move(1, "skip").empty());
  CHECK(room.move(2, "abstain 2").empty());
  CHECK(room.table(0).chairs[2].abstains);
  CHECK(room.move(0, "join Mamie").empty());
  CHECK(room.table(1).seats.at(4).presence == Presence::Guest);
  CHECK(room.move(2, "leave 2").empty());
  CHECK(room.table(2).you == kNoChair);
  room.ask(3, {.kind = Kind::Leave});
  room.restart();
  room.enter(0);
  CHECK(count_present(sec_seen(room, 0)) == 3);
}

}  // namespace
}  // namespace cartes::room
