#include "rami/solver/solver.h"
#include "room/phone_session.h"
#include "room/real_games.h"

namespace cartes::room {
namespace {

using rami::ActionKind;

// Léa's phone at a round of Rami. Hugo is the room's phone 1.
struct Handset {
  Handset() {
    room.enter(1, "Hugo");
    lea.exchange();
    client.deal();
    lea.exchange();
    link.emplace(lea.session);
  }

  void exchange() {
    lea.exchange();
    while (link->receive()) continue;
  }

  void connect() {
    lea.connect();
    exchange();
  }

  const rami::Game& game() const { return round_at(room.state().table); }

  TestRoom room{rami_game()};
  PhoneSession lea{room, 0, "Léa"};
  RemoteSession& client = *lea.session;
  std::optional<rami::Link> link;
};

TEST_CASE("a move is pending until it is answered, and is played once whichever way it was lost") {
  Handset phone;
  phone.link->send({ActionKind::Draw});
  phone.link->send({ActionKind::Take});
  CHECK(phone.link->is_sending());
  SUBCASE("the move was lost") {}
  SUBCASE("its answer was lost") { phone.lea.send(); }
  phone.connect();
  CHECK_FALSE(phone.link->is_sending());
  CHECK(phone.link->view() == view_of(phone.game(), 0));
  CHECK(phone.game().history.size() == 1);
  CHECK(phone.game().history.front().kind == rami::EventKind::Drew);
}

TEST_CASE("a move that a time-out overtook is dropped quietly") {
  Handset phone;
  phone.link->send({ActionKind::Draw});
  phone.room.wait(rami::kTurnMs);
  phone.exchange();
  CHECK_FALSE(phone.link->is_sending());
  CHECK(phone.client.take_refusal().empty());
  CHECK(phone.link->view().player == 1);
}

TEST_CASE("the phone's view stays whole from parts of the history, through undone moves") {
  Handset phone;
  int undone = 0;
  for (int turn = 0; turn < 12; ++turn) {
    const auto play = [&](const rami::Action& move) {
      phone.room.now += 100;
      phone.link->send(move);
      phone.exchange();
      REQUIRE(phone.link->view() == view_of(phone.game(), 0));
    };
    play({ActionKind::Draw});
    const rami::Actions best = rami::best_turn(phone.link->view()).moves;
    if (best.size() > 1) {
      play(best.front());
      play({ActionKind::Undo});
      ++undone;
    }
    play(best.size() > 1 ? rami::Action{ActionKind::Discard, {a_natural(phone.link->view().hand)}}
                         : best.front());
    pass_turn(phone.room, 1);
    phone.exchange();
  }
  CHECK(undone > 0);
  CHECK(phone.room.phones[1].state.history_from > 0);
}

TEST_CASE("a hand sorted during another's turn, or offline, stays sorted, and the room keeps that order") {
  Handset phone;
  pass_turn(phone.room, 0);
  phone.exchange();
  Cards order = phone.link->view().hand;
  std::ranges::reverse(order);
  phone.link->reorder_hand(order);
  phone.room.move(1, "draw");
  SUBCASE("online") { phone.exchange(); }
  SUBCASE("offline") { phone.connect(); }
  CHECK(phone.link->view().hand == order);
  CHECK(phone.game().seats[0].hand == order);
}

TEST_CASE("the clock counts down from the time left, whatever the phone's own time") {
  Handset phone;
  phone.client.set_time(phone.room.now - PhoneSession::kClockLag + 4200);
  CHECK(phone.link->pass_time(0) == 800);
  CHECK(phone.link->view().clock_ms == rami::kTurnMs - 4200);
}

TEST_CASE("a state that cannot be read asks for an update, and a new kind of frame is ignored") {
  Handset phone;
  phone.client.receive(R"({"type":"fireworks"})");
  CHECK(phone.client.ending().empty());
  phone.client.receive(R"({"type":"state"})");
  CHECK(phone.client.ending() == error::kUpdateNeeded);
}

}  // namespace
}  // namespace cartes::room
