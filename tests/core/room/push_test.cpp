#include "room/family_room.h"

namespace cartes::room {
namespace {

using Message = Subscriber::Message;
using Sent = std::vector<std::pair<int, Message>>;
constexpr Milliseconds kHourMs = 3'600'000;

// Each as its phone and its message.
Sent in_brief(const std::vector<Push>& pushes) {
  Sent sent;
  for (const Push& push : pushes) sent.emplace_back(push.subscription.endpoint.back() - '0', push.message);
  return sent;
}

// Hugo's turn has just come.
struct Notified : FamilyRoom {
  Notified() : FamilyRoom(3, "match=rounds:2") {
    deliver(kSightWaitMs);
    play_turn(0);
  }
};

TEST_CASE_FIXTURE(Notified, "push: one message when a turn comes, and one reminder after a day") {
  CHECK(in_brief(deliver(kDayMs - 1)) == Sent{{1, Message::Turn}});
  restart();
  CHECK(in_brief(deliver(1)) == Sent{{1, Message::Reminder}});
  restart();
  visit(2, {.kind = Kind::Word, .text = "Hugo ?"});
  CHECK(deliver(30 * kDayMs).empty());
}

TEST_CASE_FIXTURE(Notified, "push: an open socket spares nobody, and a page in sight does") {
  deliver(0);
  enter(2);
  play_turn(1);
  SUBCASE("forgotten") { CHECK(in_brief(deliver(kSightWaitMs)) == Sent{{2, Message::Turn}}); }
  SUBCASE("in sight") {
    ask(2, {.kind = Kind::InSight});
    restart();
    CHECK(in_brief(deliver(2 * kDayMs)) == Sent{{2, Message::Reminder}});
  }
}

TEST_CASE_FIXTURE(Notified, "push: a passing failure is tried again, a few times") {
  for (const int status : {0, 429, 500})
    CHECK(deliver(status == 0 ? 0 : status == 429 ? 60'000 : 300'000, status).size() == 1);
  SUBCASE("until it works") { CHECK(deliver(20 * kHourMs).size() == 1); }
  SUBCASE("but not for ever") { CHECK(deliver(20 * kHourMs, 503).size() == 2); }
  SUBCASE("unless the turn has been played") {
    play_turn(1);
    CHECK(in_brief(deliver(20 * kHourMs)) == Sent{{2, Message::Turn}});
  }
}

TEST_CASE_FIXTURE(Notified, "push: Retry-After is respected") {
  deliver(0, 429, kHourMs);
  CHECK(deliver(kHourMs - 1).empty());
  CHECK(deliver(1).size() == 1);
}

TEST_CASE_FIXTURE(Notified, "push: a try that a crash cut short is made again") {
  pushes.clear();
  restart();
  CHECK(in_brief(deliver(kHourMs)) == Sent{{1, Message::Turn}});
}

TEST_CASE_FIXTURE(Notified,
                  "push: 404 and 410 drop the subscription, and a redirect drops only the message") {
  int status = 0;
  SUBCASE("404") { status = 404; }
  SUBCASE("410") { status = 410; }
  SUBCASE("307") { status = 307; }
  CHECK(deliver(2 * kDayMs, status).size() == (status == 307 ? 2 : 1));
  restart();
  enter(1);
  CHECK(family(1).summary.is_notified == (status == 307));
}

TEST_CASE_FIXTURE(Notified, "push: a bad subscription changes nothing, and null ends a good one") {
  deliver(0);
  enter(2);
  can_push = false;
  check_refused(2, {.kind = Kind::Notify, .subscription = subscription_of(7)}, "bad_subscription");
  for (const std::string value : {"7", "{}", "[]", R"({"endpoint":"https://push.test/"})"})
    CHECK(send(2, R"({"type":"notify","subscription":)" + value + "}") == "bad_subscription");
  CHECK(send(2, R"({"type":"notify","subscription":null})") == "");
  play_turn(1);
  CHECK(deliver(2 * kDayMs).empty());
}

TEST_CASE_FIXTURE(Notified, "push: a round that nobody deals brings one reminder to all") {
  play_round();
  pushes.clear();
  CHECK(deliver(kDayMs - 1).empty());
  CHECK(in_brief(deliver(9 * kDayMs)) ==
        Sent{{0, Message::RoundOver}, {1, Message::RoundOver}, {2, Message::RoundOver}});
  visit(0, {.kind = Kind::Start});
  play_round();
  pushes.clear();
  visit(1, {.kind = Kind::Read, .deal = 2});
  CHECK(in_brief(deliver(9 * kDayMs)) == Sent{{0, Message::MatchOver}, {2, Message::MatchOver}});
}

}  // namespace
}  // namespace cartes::room
