// Several seats move at once, which only Goofspiel does.
#include "goofspiel/goofspiel.h"
#include "local/local_session.h"
#include "room/phone_session.h"
#include "table/referee.h"
#include "table_checks.h"

namespace cartes::goofspiel {
namespace {

using room::PhoneSession;
using room::TestRoom;

void bid_first_card(Link& link) { link.send({link.view().hand.front()}); }

// Whether all the news was of moves, with no refusal.
bool catch_up(Link& link) {
  bool is_accepted = true;
  while (const auto news = link.receive()) is_accepted = is_accepted && news->refusal.empty();
  return is_accepted;
}

Data options_with(int cards) {
  Data options = game().blank(Game::Part::Options);
  options.as<Options>().cards = cards;
  return options;
}

TEST_CASE("a seat may move on any revision since its own last move, until a move that is not concurrent") {
  LocalTable table(game(), kId);
  REQUIRE(table.deal_to_guests(Roster(3), {1}).ok());
  const auto bid = [&](int seat, Revision seen) {
    return table.submit(seat, seen, to_text(Bid{table.update_for(seat).view.as<View>().hand.front()})).error;
  };
  CHECK(bid(2, 0).empty());
  CHECK(bid(2, 0) == "stale_revision");
  CHECK(bid(2, 1) == "not_your_turn");
  table = reloaded(table);
  CHECK(bid(0, 0).empty());
  CHECK(bid(1, 0).empty());
  // Those were for the prize that has just gone.
  for (const Revision seen : {0, 1, 2}) CHECK(bid(0, seen) == "stale_revision");
  CHECK(bid(0, 3).empty());
}

TEST_CASE("on a shared phone, the seats that move at once take it in turn") {
  Link link(LocalSession::scripted(game(), options_with(2), Roster(3), {}));
  for (const int seat : {0, 1, 2, 0, 1, 2}) {
    CHECK(link.view().hand.empty());
    link.show_hand();
    REQUIRE(link.view().seat == seat);
    bid_first_card(link);
    REQUIRE(catch_up(link));
  }
  CHECK_FALSE(link.view().prize);
  CHECK(link.session()->table().games == 1);
}

TEST_CASE("a person's move and a computer's do not hold each other up") {
  Link link(LocalSession::scripted(game(), options_with(2), {{}, {.bot = Level::Easy}}, {}));
  CHECK(link.pass_time(Computers::kPauseMs - 1) == 1);
  SUBCASE("the computer's pause goes on after the person's move") {
    bid_first_card(link);
    REQUIRE(catch_up(link));
    CHECK(link.pass_time(1) == 0);
  }
  SUBCASE("the person moves before seeing the computer's move") {
    CHECK(link.pass_time(1) == 0);
    bid_first_card(link);
  }
  CHECK(catch_up(link));
  CHECK(link.view().shown.size() == 2);
}

TEST_CASE("in a room, phones that moved on the same revision are all accepted, and a repeat is refused") {
  TestRoom room(game());
  PhoneSession lea(room, 0, "Léa");
  PhoneSession hugo(room, 1, "Hugo");
  room.enter(2, "Zoé");
  lea.session->set_rules({options_with(11)});
  lea.exchange();
  CHECK(lea.session->take_refusal() == "bad_rules");
  lea.session->set_rules({options_with(3)});
  lea.session->deal();
  lea.exchange();
  hugo.exchange();
  Link leas(lea.session);
  Link hugos(hugo.session);
  REQUIRE(hugos.view().hand.size() == 3);
  const room::Request repeat{
      .kind = room::Kind::Move, .revision = room.revision(), .move = to_text(Bid{leas.view().hand.back()})};

  bid_first_card(leas);
  bid_first_card(hugos);
  lea.exchange();
  SUBCASE("the second hears of the first while its move is on its way") { hugo.receive(); }
  SUBCASE("the second move is lost, and sent again after a restart") {
    room.restart();
    lea.connect();
    room.enter(2);
    hugo.connect();
  }
  hugo.exchange();
  lea.exchange();
  CHECK(catch_up(leas));
  CHECK(catch_up(hugos));
  CHECK_FALSE(hugo.session->take_lost_move());
  CHECK(leas.view().to_bid == std::vector{2});
  CHECK_FALSE(hugo.session->table().may_move);
  CHECK(room.table(2).may_move);
  CHECK(room.ask(0, repeat) == "stale_revision");
  CHECK(room.revision() == repeat.revision + 2);
}

TEST_CASE("in a room, a computer bids for someone who stays away, and they are told how often") {
  TestRoom room(game());
  room.seat_and_deal(2);
  room.drop(1);
  room.wait(room::kPatienceMs);
  for (int prize = 0; prize < 2; ++prize) {
    room.wait(Computers::kPauseMs);
    const View& view = room.phones[0].state.update.view.as<View>();
    REQUIRE(view.to_bid == std::vector{0});
    REQUIRE(room.move(0, to_text(Bid{view.hand.front()})).empty());
  }
  room.enter(1);
  CHECK(room.table(1).missed == MissedTurns{.stood_in = 2, .first_turn = 0, .last_turn = 1});
  CHECK(room.table(1).may_move);
}

}  // namespace
}  // namespace cartes::goofspiel
