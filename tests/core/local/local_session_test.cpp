#include "local/local_session.h"

#include "table/errors.h"
#include "tables.h"

namespace cartes {
namespace {

Seconds at_noon() { return 43'200; }

std::shared_ptr<Device> shared_device(const LocalTable& table) {
  return std::make_shared<Device>(device_with(table));
}

rami::Link link_to(const std::shared_ptr<Device>& device) {
  return rami::Link(std::make_shared<LocalSession>(device, rami::kId, Environment{at_noon}));
}

std::vector<rami::Event> sent(rami::Link& link, std::string_view move) {
  link.send(rami_move(move));
  const auto news = link.receive().value();
  REQUIRE(news.refusal.empty());
  return news.events;
}

// Lets time pass, as a screen does, until there is news.
std::vector<rami::Event> awaited(rami::Link& link) {
  for (int wait = 0;; wait = link.pass_time(wait).value()) {
    if (const auto news = link.receive()) return news->events;
  }
}

TEST_CASE("on a shared phone no hand shows, and no clock runs, until the player asks") {
  const auto device = shared_device(table_at("hands=5H,6H/9S,9D stock=KC"));
  rami::Link link = link_to(device);
  CHECK(link.view().hand.empty());
  CHECK_FALSE(link.pass_time(rami::kTurnMs).has_value());
  link.send(rami_move("draw"));
  CHECK(link.receive()->refusal == error::kNoSuchSeat);

  link.show_hand();
  CHECK(link.pass_time(1000) == rami::kTurnMs - 1000);
  CHECK(sent(link, "draw").front().cards == cards("KC"));
  link.hide_hand();
  CHECK(link.view().hand.empty());
  link.pass_time(5000);
  link.show_hand();
  CHECK(link.view().clock_ms == rami::kTurnMs - 1000);

  link.send(rami_move("discard 5H"));
  link.reorder_hand(cards("KC 6H"));
  link.receive();
  CHECK(link.view().seat == kNoSeat);
  CHECK(rami_view(device->table(rami::kId), 0).hand == cards("KC 6H"));
  link.show_hand();
  CHECK(link.view().hand == cards("9S 9D"));
  CHECK(device->evening.last_move == at_noon());
}

TEST_CASE("a lone person keeps their hand in sight, and never sees a computer's draw") {
  const auto device = shared_device(table_at("hands=5H,9D/9S,2D discard=QC", {Level::Greedy, std::nullopt}));
  rami::Link link = link_to(device);
  link.hide_hand();
  link.show_hand();
  CHECK(link.view().hand == cards("9S 2D"));
  CHECK(awaited(link) == std::vector<rami::Event>{{rami::EventKind::Drew, 0}});
  CHECK(link.final_hands().empty());
}

TEST_CASE("a tap that comes just after the time-out is refused") {
  const auto device = shared_device(table_at("hands=5H,9D/9S,2D", {std::nullopt, Level::Greedy}));
  rami::Link link = link_to(device);
  CHECK(link.pass_time(rami::kTurnMs) == 0);
  link.send(rami_move("draw"));
  CHECK(link.receive()->events.front().kind == rami::EventKind::TimedOut);
  CHECK(link.receive()->refusal == error::kStaleRevision);
  CHECK_FALSE(link.receive().has_value());
}

TEST_CASE("the end of a round lays every hand open, ranked") {
  rami::Link link(LocalSession::scripted(
      rami_game(), rami_game().blank(Game::Part::Options), {{}, {.bot = Level::Easy}, {.bot = Level::Easy}},
      rami::script_of(rami::setup_from("hands=5H/KS,2D/QD,2C phase=play"))));
  sent(link, "discard 5H");
  const std::vector<rami::FinalHand> hands = link.final_hands();
  REQUIRE(hands.size() == 3);
  CHECK(link.view().winners == std::vector{0});
  CHECK(hands[1].cards == rami::sorted_by_suit(cards("KS 2D")));
  CHECK(hands[2].points == 12);
  CHECK(std::vector{hands[0].rank, hands[1].rank, hands[2].rank} == std::vector{1, 2, 2});
}

TEST_CASE("one link plays every seat of Mise à Sec") {
  sec::Link link(LocalSession::scripted(mise_a_sec_game(), sec::data_of({}), Roster(3), {}));
  int moves = 0;
  for (Random random{1}; link.view().phase != sec::Phase::Over; ++moves) {
    link.send(legal_move(link.view(), random));
    REQUIRE(link.receive().value().refusal.empty());
  }
  CHECK(moves >= 10);
  CHECK(LocalSession::scripted(mise_a_sec_game(), sec::data_of({}), Roster(1), {}) == nullptr);
}

TEST_CASE("a link says when its computer player is thinking, and no move comes meanwhile") {
  const auto device =
      shared_device(table_at("hands=5H,2C/9S,4D,KH,2S phase=play discard=7C", {std::nullopt, Level::Normal}));
  rami::Link link = link_to(device);
  CHECK_FALSE(link.is_thinking());
  link.send(rami_move("discard 5H"));
  link.receive();
  int slices = 0;
  for (; link.is_thinking(); ++slices) {
    link.pass_time(Computers::kPauseMs);
    REQUIRE_FALSE(link.receive());
  }
  CHECK(slices > 1);
  link.pass_time(0);
  CHECK(link.receive());
}

TEST_CASE("the computers' pace shortens their pauses, and leaves a person's clock alone") {
  const auto device = shared_device(table_at("hands=5H,2C/9S,4D phase=play", {std::nullopt, Level::Easy}));
  device->settings.pace = Pace::Brisk;
  rami::Link link = link_to(device);
  CHECK(link.pass_time(1000) == rami::kTurnMs - 1000);
  link.send(rami_move("discard 5H"));
  link.receive();
  CHECK(link.pass_time(0) == Computers::kPauseMs / 2);
}

}  // namespace
}  // namespace cartes
