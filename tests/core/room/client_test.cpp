#include "room/client.h"

#include "room/salon.h"

namespace cartes::room {
namespace {

using rami::ActionKind;

// Léa's phone, whose frames travel only when the test says so. Hugo is the salon's phone 1.
struct Handset {
  Handset() {
    connect();
    salon.enter(1, "Hugo");
    exchange();
    client.ask({.kind = Kind::Start});
    exchange();
    link = client.join_rami(*client.state());
  }

  void send() {
    for (const std::string& frame : std::exchange(outbox, {})) salon.send(0, frame);
  }

  void exchange() {
    do {
      send();
      client.set_time(salon.now - 12'345);
      for (const std::string& frame : std::exchange(salon.phones[0].frames, {})) client.receive(frame);
    } while (!outbox.empty());
    while (link && link->receive()) continue;
  }

  // Whatever was on its way, in either direction, is lost.
  void connect() {
    client.closed();
    outbox.clear();
    if (salon.phones[0].connection != kNoConnection) salon.drop(0);
    salon.phones[0].frames.clear();
    salon.open(0);
    client.opened();
    exchange();
  }

  const rami::Game& game() const { return salon.host.room().state().party.state().rami->game; }

  Salon salon{GameKind::Rami};
  std::vector<std::string> outbox;
  Client client{{.token = token_of(0), .name = "Léa"},
                [this](const std::string& frame) { outbox.push_back(frame); }};
  std::unique_ptr<RamiLink> link;
};

TEST_CASE("a move is pending until it is answered, and is played once whichever way it was lost") {
  Handset phone;
  phone.link->send({ActionKind::Draw});
  phone.link->send({ActionKind::Take});
  CHECK(phone.link->is_sending());
  SUBCASE("the move was lost") {}
  SUBCASE("its answer was lost") { phone.send(); }
  phone.connect();
  CHECK_FALSE(phone.link->is_sending());
  CHECK(phone.link->view() == view_of(phone.game(), 0));
  CHECK(phone.game().history.size() == 1);
  CHECK(phone.game().history.front().kind == rami::EventKind::Drew);
}

TEST_CASE("a move that a time-out overtook is dropped quietly") {
  Handset phone;
  phone.link->send({ActionKind::Draw});
  phone.salon.wait(rami::kTurnMs);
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
      phone.salon.now += 100;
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
    play(best.size() > 1 ? rami::Action{ActionKind::Discard, {Salon::a_natural(phone.link->view().hand)}}
                         : best.front());
    phone.salon.pass_turn(1);
    phone.exchange();
  }
  CHECK(undone > 0);
  CHECK(phone.salon.phones[1].state.history_from > 0);
}

TEST_CASE("a hand sorted during another's turn, or offline, stays sorted, and the room keeps that order") {
  Handset phone;
  phone.salon.pass_turn(0);
  phone.exchange();
  Cards order = phone.link->view().hand;
  std::ranges::reverse(order);
  phone.link->reorder_hand(order);
  phone.salon.move(1, "draw");
  SUBCASE("online") { phone.exchange(); }
  SUBCASE("offline") { phone.connect(); }
  CHECK(phone.link->view().hand == order);
  CHECK(phone.game().seats[0].hand == order);
}

TEST_CASE("the clock counts down from the time left, whatever the phone's own time") {
  Handset phone;
  phone.client.set_time(phone.salon.now - 12'345 + 4200);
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
