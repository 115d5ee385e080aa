#pragma once

#include "room/remote_session.h"
#include "room/test_room.h"

namespace cartes::room {

// A RemoteSession as one of a test room's phones. Its frames travel only when the test says so.
struct PhoneSession {
  PhoneSession(TestRoom& its_room, int its_number, const std::string& name)
      : room(its_room),
        number(its_number),
        session(
            std::make_shared<RemoteSession>(Request{.token = token_of(number), .name = name},
                                            [this](const std::string& frame) { unsent.push_back(frame); })) {
    connect();
  }
  PhoneSession(const PhoneSession&) = delete;

  void send() {
    for (const std::string& frame : std::exchange(unsent, {})) room.send(number, frame);
  }

  void receive() {
    session->set_time(room.now - kClockLag);
    for (const std::string& frame : std::exchange(room.phones[number].frames, {})) session->receive(frame);
  }

  void exchange() {
    do {
      send();
      receive();
    } while (!unsent.empty());
  }

  // Whatever was on its way, in either direction, is lost.
  void connect() {
    session->closed();
    unsent.clear();
    if (room.phones[number].connection != kNoConnection) room.drop(number);
    room.phones[number].frames.clear();
    room.open(number);
    session->opened();
    exchange();
  }

  // A phone's clock is not the server's.
  static constexpr Milliseconds kClockLag = 12'345;

  TestRoom& room;
  int number;
  std::vector<std::string> unsent;
  std::shared_ptr<RemoteSession> session;
};

}  // namespace cartes::room
