#include <doctest/doctest.h>

#include "party/practice.h"
#include "referee/tables.h"

namespace cartes {
namespace {

Seconds at_noon() { return 43'200; }

std::vector<rami::Event> sent(RamiLink& link, std::string_view move) {
  link.send(rami_move(move));
  const Ruling<Rami> news = link.receive().value();
  REQUIRE(news.ok());
  return news.events;
}

// Lets time pass, as a screen does, until there is news.
std::vector<rami::Event> awaited(RamiLink& link) {
  for (int wait = 0;; wait = link.pass_time(wait).value()) {
    if (const auto news = link.receive()) return news->events;
  }
}

TEST_CASE("on a shared phone no hand shows, and no clock runs, until the player asks") {
  Party party = party_at("hands=5H,6H/9S,9D stock=KC");
  const auto link = party.join_rami(at_noon);
  CHECK(link->view().hand.empty());
  CHECK_FALSE(link->pass_time(rami::kTurnMs).has_value());
  link->send(rami_move("draw"));
  CHECK((link->receive()->refusal == Objection<Rami>(Foul::NoSuchSeat)));

  link->show_hand();
  CHECK(link->pass_time(1000) == rami::kTurnMs - 1000);
  CHECK(sent(*link, "draw").front().cards == cards("KC"));
  link->hide_hand();
  CHECK(link->view().hand.empty());
  link->pass_time(5000);
  link->show_hand();
  CHECK(link->view().clock_ms == rami::kTurnMs - 1000);

  link->send(rami_move("discard 5H"));
  link->reorder_hand(cards("KC 6H"));
  link->receive();
  CHECK(link->view().seat == kNoSeat);
  CHECK(party.rami_view(0).hand == cards("KC 6H"));
  link->show_hand();
  CHECK(link->view().hand == cards("9S 9D"));
  CHECK(party.state().evening.last_move == at_noon());
}

TEST_CASE("a lone person keeps their hand in sight, and never sees a computer's draw") {
  Party party = party_at("hands=5H,9D/9S,2D discard=QC", {Level::Greedy, std::nullopt});
  const auto link = party.join_rami(at_noon);
  link->hide_hand();
  link->show_hand();
  CHECK(link->view().hand == cards("9S 2D"));
  CHECK(awaited(*link) == std::vector<rami::Event>{{rami::EventKind::Drew, 0}});
  CHECK(link->final_hands().empty());
}

TEST_CASE("a tap that comes just after the time-out is refused") {
  Party party = party_at("hands=5H,9D/9S,2D", {std::nullopt, Level::Greedy});
  const auto link = party.join_rami(at_noon);
  CHECK(link->pass_time(rami::kTurnMs) == 0);
  link->send(rami_move("draw"));
  CHECK(link->receive()->events.front().kind == rami::EventKind::TimedOut);
  CHECK((link->receive()->refusal == Objection<Rami>(Foul::StaleRevision)));
  CHECK_FALSE(link->receive().has_value());
}

TEST_CASE("the end of a round lays every hand open, ranked") {
  const auto link = practise_rami(rami::setup_from("hands=5H/KS,2D/QD,2C phase=play"));
  sent(*link, "discard 5H");
  const std::vector<rami::FinalHand> hands = link->final_hands();
  REQUIRE(hands.size() == 3);
  CHECK(link->view().winners == std::vector{0});
  CHECK(hands[1].cards == rami::sorted_by_suit(cards("KS 2D")));
  CHECK(hands[2].points == 12);
  CHECK(std::vector{hands[0].rank, hands[1].rank, hands[2].rank} == std::vector{1, 2, 2});
}

TEST_CASE("one link plays every seat of Mise à Sec") {
  const auto link = practise_sec({}, Roster(3), {});
  int moves = 0;
  for (Random random{1}; link->view().phase != sec::Phase::Over; ++moves) {
    link->send(legal_move(link->view(), random));
    REQUIRE(link->receive().value().ok());
  }
  CHECK(moves >= 10);
  CHECK(practise_sec({}, Roster(1), {}) == nullptr);
}

}  // namespace
}  // namespace cartes
