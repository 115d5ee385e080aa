#include "cards/random.h"
#include "room/family_room.h"

namespace cartes::room {
namespace {

constexpr int kTablet = 10;
constexpr int kStranger = 20;

std::string own_key(FamilyRoom& room, int phone) {
  REQUIRE(room.visit(phone, {.kind = Kind::Link}) == "");
  return room.family(phone).keys.at(0).key;
}

bool has_heard(FamilyRoom& room, int phone, const std::string& secret) {
  return std::ranges::any_of(room.phones[phone].frames, [&](const std::string& frame) {
    return frame.find(secret) != std::string::npos;
  });
}

TEST_CASE("access: a private link puts one seat on several devices at once") {
  FamilyRoom room(2);
  const std::string key = own_key(room, 0);
  CHECK(own_key(room, 0) == key);
  room.enter(0);
  room.enter(1);
  CHECK(room.enter_by_link(kTablet, key) == "");
  CHECK(room.move(kTablet, "draw") == "");
  CHECK(round_seen(room, 0).hand.size() == 14);
  CHECK(room.move(0, a_discard(room, 0)) == "");
  CHECK(room.table(kTablet).leads());
  CHECK(room.family(0).devices == 2);
  room.drop(0);
  CHECK(room.table(1).chairs.at(0).presence == Presence::Here);
  for (const std::string& secret : {key, token_of(0), token_of(kTablet), subscription_of(0).endpoint})
    CHECK_FALSE(has_heard(room, 1, secret));
  // Opening someone else's link takes nobody out of their own seat.
  room.drop(1);
  CHECK(room.enter_by_link(1, key) == "");
  CHECK(room.table(1).you == room.chair(1));
}

TEST_CASE("access: a sixth device is refused, unless another has been idle for a week") {
  FamilyRoom room(2);
  const std::string key = own_key(room, 1);
  for (int device = kTablet; device < kTablet + 4; ++device) CHECK(room.enter_by_link(device, key) == "");
  const Request hello{.token = token_of(kStranger), .key = key};
  room.wait(7 * kDayMs - 1);
  room.open(kStranger);
  room.check_refused(kStranger, hello, "too_many_devices");
  room.wait(1);
  CHECK(room.enter_by_link(kStranger, key) == "");
  CHECK(room.family(kStranger).devices == 5);
  CHECK(room.enter(1) == "leader_must_agree");
}

TEST_CASE(
    "access: a link from the leader ends the old one and its devices, tells the table, and works once") {
  FamilyRoom room(3);
  const std::string old_key = own_key(room, 1);
  const Request reissue{.kind = Kind::Link, .chair = room.chair(1)};
  CHECK(room.visit(2, reissue) == "not_leader");
  room.enter(1);
  const Cards hand = round_seen(room, 1).hand;
  CHECK(room.visit(0, reissue) == "");
  const std::string key = room.family(0).keys.at(0).key;
  CHECK(room.phones[1].error == "link_revoked");
  CHECK_FALSE(has_heard(room, 1, key));
  room.restart();
  CHECK(room.enter(1) == "link_revoked");
  room.open(kStranger);
  room.check_refused(kStranger, {.token = token_of(kStranger), .key = old_key}, "link_revoked");

  // The seat waits for its new device, and the lost one is told nothing.
  room.play_turn(0);
  CHECK(room.deliver(2 * kDayMs).empty());
  CHECK(room.player() == 1);
  CHECK(room.enter_by_link(kTablet, key) == "");
  CHECK(round_seen(room, kTablet).hand == hand);
  CHECK(room.enter_by_link(kStranger, key) == "link_revoked");
  room.enter(2);
  const Book::Word& notice = room.phones[2].book.words.at(0);
  CHECK(std::tuple(notice.kind, notice.name, notice.text) ==
        std::tuple(Book::Word::Kind::Recovery, "Léa", "Hugo"));
  CHECK(room.family(2).summary.unread_words == 1);
  CHECK_FALSE(has_heard(room, 2, key));
  const std::string new_key = own_key(room, kTablet);
  room.enter(0);
  CHECK(room.family(0).keys.empty());
  CHECK_FALSE(has_heard(room, 0, new_key));
}

TEST_CASE("access: renewing one's own link keeps this device alone") {
  FamilyRoom room(2);
  const std::string key = own_key(room, 1);
  room.enter_by_link(kTablet, key);
  CHECK(room.visit(1, {.kind = Kind::Link, .chair = room.chair(1)}) == "");
  CHECK(room.phones[kTablet].error == "link_revoked");
  CHECK(room.family(1).keys.at(0).key != key);
  CHECK(room.family(1).summary.is_notified);
}

TEST_CASE("access: once the seats are taken, the code shows nothing until the leader agrees") {
  FamilyRoom room(2, "", false);
  CHECK(room.enter(kTablet, "", true) == "");
  room.visit(0, {.kind = Kind::Start});
  CHECK(room.phones[kTablet].connection == kNoConnection);

  for (int attempt = 0; attempt < 2; ++attempt)
    CHECK(room.enter(kStranger, "Mamie", true) == "leader_must_agree");
  CHECK(room.phones[kStranger].frames.size() == 2);
  room.restart();
  room.enter(1);
  CHECK(room.family(1).knocks.empty());
  room.enter(0);
  REQUIRE(room.family(0).knocks.size() == 1);
  const std::int64_t knock = room.family(0).knocks[0].id;
  room.check_refused(1, {.kind = Kind::Admit, .knock = knock}, "not_leader");
  room.check_refused(0, {.kind = Kind::Admit, .knock = knock + 1}, "no_such_knock");
  SUBCASE("yes") {
    CHECK(room.ask(0, {.kind = Kind::Admit, .knock = knock}) == "");
    room.restart();
    CHECK(room.enter(kStranger, "", true) == "");
    CHECK(round_seen(room, kStranger).hand.empty());
    room.check_refused(kStranger, {.kind = Kind::Word, .text = "Coucou"}, "not_seated");
    CHECK(room.visit(0, {.kind = Kind::TurnAway}) == "");
    CHECK(room.phones[kStranger].error == "turned_away");
  }
  SUBCASE("no") {
    CHECK(room.ask(0, {.kind = Kind::TurnAway, .knock = knock}) == "");
    CHECK(room.family(0).knocks.empty());
    CHECK(room.enter(kStranger, "Mamie") == "turned_away");
  }
  SUBCASE("it is Hugo, on a new phone") {
    CHECK(room.ask(0, {.kind = Kind::Admit, .chair = room.chair(1), .knock = knock}) == "");
    CHECK(room.phones[1].error == "link_revoked");
    CHECK(room.enter(kStranger, "Mamie") == "");
    CHECK(room.table(kStranger).you == room.chair(1));
    CHECK(room.table(kStranger).chairs.size() == 2);
  }
}

TEST_CASE("access: the next in line lets a leader back in, once that leader has been away for 3 days") {
  FamilyRoom room(3);
  const Request reissue{.kind = Kind::Link, .chair = room.chair(0)};
  CHECK(room.visit(1, reissue) == "not_leader");
  room.wait(3 * kDayMs);
  CHECK(room.visit(2, reissue) == "not_leader");
  CHECK(room.visit(1, reissue) == "");
  CHECK(room.enter_by_link(kTablet, room.family(1).keys.at(0).key) == "");
  CHECK(room.table(kTablet).leads());
}

TEST_CASE("access: someone who is let in has a chair at once, and the seat that they had left") {
  FamilyRoom room(3);
  const Cards hand = room.state().table.update_for(2).view.as<rami::View>().hand;
  room.visit(2, {.kind = Kind::Leave});
  CHECK(room.enter(kStranger, "zoe") == "leader_must_agree");
  room.enter(0);
  CHECK(room.phones[0].book.words.at(0).kind == Book::Word::Kind::Left);
  CHECK(room.ask(0, {.kind = Kind::Admit, .knock = room.family(0).knocks.at(0).id}) == "");
  CHECK(room.table(0).chairs.size() == 3);
  CHECK(room.table(0).seats.at(2).presence == Presence::Expected);
  room.enter(kStranger, "zoe");
  CHECK(round_seen(room, kStranger).hand == hand);
}

TEST_CASE("access: before the deal, a seated player's namesake knocks rather than take a second chair") {
  FamilyRoom room(2, "", false);
  CHECK(room.enter(kStranger, "hugo") == "leader_must_agree");
  CHECK(room.enter(kTablet, "Zoé") == "");
  room.enter(0);
  CHECK(room.ask(0, {.kind = Kind::Admit, .knock = room.family(0).knocks.at(0).id}) == "");
  CHECK(room.table(0).chairs.at(3).name == "hugo 2");
  CHECK(room.enter(kStranger, "hugo") == "");
}

TEST_CASE("access: someone removed is shut out on every device") {
  FamilyRoom room(3);
  const std::string key = own_key(room, 2);
  room.enter(2);
  room.enter_by_link(kTablet, key);
  CHECK(room.visit(0, {.kind = Kind::Remove, .chair = room.chair(2)}) == "");
  CHECK(room.phones[2].error == "turned_away");
  CHECK(room.phones[kTablet].error == "turned_away");
  CHECK(room.enter_by_link(kStranger, key) == "link_revoked");
}

Request random_request(Random& random, FamilyRoom& room, int phone) {
  constexpr std::array kKinds{Kind::Link,    Kind::Link,   Kind::Admit, Kind::Admit,    Kind::TurnAway,
                              Kind::Notify,  Kind::Word,   Kind::Read,  Kind::Start,    Kind::Stop,
                              Kind::Sit,     Kind::Remove, Kind::GoOn,  Kind::TakeSeat, Kind::Daily,
                              Kind::InSight, Kind::Leave};
  const Roster& chairs = room.state().table.roster();
  const std::vector<Applicant>& applicants = room.server.room().family().applicants;
  return {.kind = kKinds.at(random.below(kKinds.size())),
          .name = kRelatives.at(random.below(4)),
          .chair = random.below(2) == 0 || chairs.empty() ? kNoChair
                                                          : chairs.at(random.below(chairs.size())).chair,
          .text = "Salut",
          .deal = room.state().table.state().deals,
          .day = static_cast<Day>(room.now / kDayMs),
          .subscription = subscription_of(phone),
          .knock = applicants.empty() ? 0 : applicants.front().knock.id};
}

TEST_CASE(
    "access: whatever is asked, the room can be read back, and no phone hears another's token or "
    "subscription") {
  constexpr int kPhones = 8;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    INFO("seed ", seed);
    Random random{seed};
    FamilyRoom room(3);
    for (int step = 0; step < 150 && !room.is_erased; ++step) {
      const int phone = static_cast<int>(random.below(kPhones));
      const std::vector<ChairRecord>& records = room.server.room().family().records;
      if (room.phones[phone].connection != kNoConnection) {
        random.below(5) == 0 ? room.drop(phone) : void(room.ask(phone, random_request(random, room, phone)));
      } else if (!records.empty() && random.below(3) == 0) {
        room.enter_by_link(phone, std::string(records.at(random.below(records.size())).key));
      } else {
        room.enter(phone, kRelatives.at(phone % 4), random.below(4) == 0);
      }
      if (room.is_erased) break;
      if (random.below(10) == 0) room.deliver(2 * kDayMs);
      REQUIRE(is_valid(room.state()));
      REQUIRE(read_room(room.stored, room.earlier_turns, room.archive));
      if (random.below(20) == 0) room.restart();
    }
    for (int phone = 0; phone < kPhones; ++phone) {
      CHECK_FALSE(has_heard(room, phone, token_of(0).substr(0, 20)));
      CHECK_FALSE(has_heard(room, phone, "push.test"));
    }
  }
}

}  // namespace
}  // namespace cartes::room
