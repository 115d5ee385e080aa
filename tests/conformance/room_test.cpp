#include <deque>

#include "random_tables.h"
#include "room/phone_session.h"

namespace cartes::conformance {
namespace {

using room::PhoneSession;
using room::TestRoom;

constexpr int kWatcher = 99;

void check_no_secret_in_frame(TestRoom& room, int viewer, const Probe& probe, Random& random) {
  const room::Room& real = room.server.room();
  const room::Member& member = *real.member_at(room.phones[viewer == kNoSeat ? kWatcher : viewer].connection);
  room::RoomState other = real.state();
  other.table = scrambled(other.table, viewer, probe, random);
  for (room::Member& each : other.members) {
    if (each.token != member.token) each.token = room::token_of(random.below(1000));
  }
  REQUIRE(write_frame(room::Room(other).state_for(member, {})) == write_frame(real.state_for(member, {})));
}

// Each phone must be given its own seat's update, and no more.
void play_one_move(TestRoom& room, std::deque<PhoneSession>& phones, const Probe& probe, Random& random) {
  room.now += 200;
  room.carry_out(room.server.wake(room.now));
  Table expected = room.state().table;
  const int seat = any_mover(expected, random);
  Session& session = *phones[seat].session;
  const Snapshot shown = session.follow();
  const std::string move = probe.random_move(shown.update.view, random);
  const MoveResult result = expected.submit(seat, expected.revision(), move);
  REQUIRE(result.ok());

  session.send(shown, seat, move);
  phones[seat].exchange();
  REQUIRE_FALSE(session.is_sending(shown));
  for (PhoneSession& phone : phones) {
    phone.exchange();
    REQUIRE((phone.session->state()->update == expected.update_for(phone.number, result.events)));
  }
  REQUIRE((room.phones[kWatcher].state.update.events == expected.update_for(kNoSeat, result.events).events));
}

TEST_CASE("phones play a whole match in a room, through restarts, and no frame holds a secret") {
  for_each_game(2, [](const Game& game, const Probe& probe, int players, Random& random) {
    constexpr int kMovesBetweenRestarts = 9;
    TestRoom room(game);
    std::deque<PhoneSession> phones;
    for (int seat = 0; seat < players; ++seat) phones.emplace_back(room, seat, "");
    room.enter(kWatcher, "", true);
    phones[0].session->deal();
    for (PhoneSession& phone : phones) phone.exchange();

    int moves = 0;
    while (phones[0].session->table().is_playing) {
      REQUIRE(++moves < kMaxSteps);
      play_one_move(room, phones, probe, random);
      check_no_secret_in_frame(room, any_viewer(room.state().table, random), probe, random);
      if (moves % kMovesBetweenRestarts != 1) continue;
      REQUIRE((room::read_room(room.stored, room.earlier_turns).value().state() == room.state()));
      room.restart();
      for (PhoneSession& phone : phones) phone.connect();
      room.enter(kWatcher, "", true);
    }
    for (int viewer = kNoSeat; viewer < players; ++viewer)
      check_no_secret_in_frame(room, viewer, probe, random);
    for (PhoneSession& phone : phones) phone.exchange();
    CHECK(phones.back().session->table().games == 1);
    CHECK(std::ssize(phones.back().session->table().standings) == players);

    phones[0].session->deal();
    phones[0].exchange();
    CHECK(phones[0].session->table().is_playing);
  });
}

}  // namespace
}  // namespace cartes::conformance
