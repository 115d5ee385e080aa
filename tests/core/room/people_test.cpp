#include "room/salon.h"

namespace cartes::room {
namespace {

std::string names_of(const std::vector<Chair>& chairs) {
  std::string names;
  for (const Chair& chair : chairs) names += chair.player.name + ";";
  return names;
}

TEST_CASE("only the token names a seat: an equal or empty name takes nobody's") {
  Salon salon(GameKind::Rami);
  salon.enter(0, "Léa");
  salon.enter(1, " lea ");
  salon.enter(2, "");
  salon.drop(0);
  salon.enter(0, "Someone else");
  CHECK(names_of(salon.hall(0).chairs) == "Léa;lea 2;Joueur 3;");
  for (const int phone : {0, 1, 2}) CHECK(salon.phones[phone].state.seat == phone);
  CHECK(leads(salon.hall(0)));
}

TEST_CASE("the newest connection of a token counts, and the old one's close unseats nobody") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(2);
  const ConnectionId older = salon.phones[1].connection;
  CHECK(salon.enter(1) == error::kReplaced);
  salon.carry_out(salon.host.close(older, salon.now));
  CHECK(salon.hall(0).chairs[1].presence == Presence::Here);
}

TEST_CASE("the lead moves when the leader stays away, and comes back with them") {
  Salon salon(GameKind::Rami);
  salon.enter(9, "", true);
  salon.enter(0, "Léa");
  salon.enter(1, "Hugo");
  salon.drop(0);
  salon.wait(kPatienceMs - 1);
  CHECK(salon.ask(1, {.kind = Kind::Start}) == error::kNotLeader);
  salon.wait(1);
  CHECK(leads(salon.hall(1)));
  salon.enter(0);
  CHECK(leads(salon.hall(0)));
  salon.ask(0, {.kind = Kind::Leave});
  CHECK(leads(salon.hall(1)));
  CHECK_FALSE(leads(salon.hall(9)));
}

TEST_CASE("the leader alone orders, adds, removes, picks the rules and deals") {
  Salon salon(GameKind::Rami);
  salon.enter(0, "Léa");
  CHECK(salon.ask(0, {.kind = Kind::Start}) == error::kTooFewPlayers);
  salon.enter(1, "Hugo");
  for (const Kind kind : {Kind::Start, Kind::Stop, Kind::Add, Kind::Remove, Kind::Place, Kind::SetRules})
    CHECK(salon.ask(1, {.kind = kind, .chair = 1}) == error::kNotLeader);
  CHECK(salon.ask(0, {.kind = Kind::Add, .name = "Mamie"}) == error::kNotInThisGame);
  salon.ask(0, {.kind = Kind::Add, .level = Level::Expert});
  salon.ask(0, {.kind = Kind::Place, .chair = 2, .place = 0});
  CHECK(salon.ask(0, {.kind = Kind::Place, .chair = 2, .place = 3}) == error::kNoSuchChair);
  CHECK_FALSE(salon.hall(1).rules.advice);
  salon.ask(0, {.kind = Kind::SetRules, .rules = {.advice = true, .rami = {.timed = false}}});
  salon.ask(0, {.kind = Kind::Start});
  CHECK(names_of(salon.hall(1).table) == "Hugo;Léa;Marlène;");
  CHECK(salon.hall(1).may_move);
  CHECK(salon.hall(1).rules.advice);
  CHECK_FALSE(salon.hall(1).is_timed);
  CHECK(salon.ask(0, {.kind = Kind::Start}) == error::kGameUnderWay);
}

TEST_CASE("someone removed is not seated again by reconnecting, nor by asking until the leader allows it") {
  Salon salon(GameKind::Rami);
  salon.enter(0, "Léa");
  salon.enter(1, "Hugo");
  salon.drop(1);
  salon.ask(0, {.kind = Kind::Remove, .chair = 2});
  salon.enter(1, "Hugo");
  CHECK(salon.hall(1).you == kNoChair);
  CHECK(salon.ask(1, {.kind = Kind::Sit, .name = "Hugo"}) == error::kRemoved);
  salon.ask(0, {.kind = Kind::Readmit, .chair = 2});
  salon.ask(1, {.kind = Kind::Sit, .name = "Hugo"});
  CHECK(names_of(salon.hall(0).chairs) == "Léa;Hugo;");
}

TEST_CASE("a late arrival watches this round and plays the next; a fifth is told that the room is full") {
  Salon salon(GameKind::Rami);
  salon.seat_and_deal(3);
  const Revision revision = salon.revision();
  salon.enter(3, "Malik");
  CHECK(salon.enter(4, "Inès") == error::kRoomFull);
  CHECK(salon.revision() == revision);
  for (const int phone : {3, 4}) CHECK(salon.round(phone).hand.empty());
  CHECK(salon.move(3, "draw") == "not_your_turn");
  CHECK(salon.move(4, "draw") == error::kNotSeated);
  salon.ask(0, {.kind = Kind::Stop});
  salon.ask(0, {.kind = Kind::Start});
  CHECK(salon.round(3).hand.size() == 13);
  CHECK(salon.hall(0).watchers == 1);
}

TEST_CASE("a name can be corrected until its owner has been dealt in, and never past twenty characters") {
  Salon salon(GameKind::Sec);
  CHECK(salon.enter(0, std::string(21, 'a')) == error::kNameTooLong);
  salon.enter(0, "Lae");
  salon.enter(1, "<b>%s##\"");
  salon.ask(0, {.kind = Kind::Sit, .name = "Léa"});
  salon.ask(0, {.kind = Kind::Start});
  CHECK(salon.ask(0, {.kind = Kind::Sit, .name = "Zoé"}) == error::kNameIsFixed);
  CHECK(names_of(salon.hall(1).table) == "Léa;<b>%s##\";");
}

TEST_CASE("watchers are limited, even those who got in by taking a chair and leaving it") {
  Salon salon(GameKind::Rami);
  for (int phone = 0; phone < kMaxWatchers; ++phone) REQUIRE(salon.enter(phone, "", true).empty());
  CHECK(salon.enter(50, "", true) == error::kTooManyWatchers);
  CHECK(salon.enter(51, "Léa").empty());
  salon.ask(51, {.kind = Kind::Leave});
  CHECK(salon.enter(52, "Hugo") == error::kTooManyWatchers);
}

}  // namespace
}  // namespace cartes::room
