#pragma once

#include <span>

#include "room/room.h"

namespace cartes::room {

// A phone may send this many frames at once, then one every kFrameCostMs. A refused frame counts as several.
inline constexpr int kFrameBurst = 200;
inline constexpr Milliseconds kFrameCostMs = 50;
inline constexpr int kRefusalWeight = 5;
inline constexpr Milliseconds kReactionGapMs = 1000;
// Sockets that have not said hello. The oldest makes way for a new one.
inline constexpr int kMaxWithoutHello = 32;

// What the worker must do, in this order. No frame may leave before the room is stored.
struct Effects {
  struct Frame {
    ConnectionId to;
    std::string text;
  };

  bool store = false;
  // These go into the same transaction.
  bool store_earlier_turns = false;
  bool store_archive = false;
  std::vector<Frame> frames;
  std::vector<ConnectionId> closes;
  // Nothing waits for these. Each one's answer goes to RoomServer::pushed.
  std::vector<Push> pushes;
  // The room has been idle too long, or was erased: forget it.
  bool erase = false;
  // A computer's decision to make, if any. Its plan goes to RoomServer::planned, with the table's revision.
  std::string question;
  // For the host's counts.
  int moves = 0;
  std::vector<std::string> refusals;
};

// Serves a room to its sockets: reads their frames, holds them to the limits, and writes the answers.
class RoomServer {
 public:
  // `open` lists the sockets that outlived the last server of this room. The members of any other are away,
  // and the time for which the server was down is not taken from anyone's turn.
  RoomServer(Room room, std::span<const ConnectionId> open, Milliseconds now,
             Milliseconds kept_idle = kKeptIdleMs);

  const Room& room() const { return room_; }

  Effects open(ConnectionId connection, Milliseconds now);
  Effects receive(ConnectionId connection, std::string_view text, const Moment& moment);
  Effects close(ConnectionId connection, Milliseconds now);
  // A frame that came over HTTP. Its answer is the frame to kNoConnection.
  Effects ask(std::string_view text, const Moment& moment);
  Effects pushed(const PushAnswer& answer, Milliseconds now);
  // A plan for an earlier revision is ignored.
  Effects planned(Revision revision, std::string_view plan, Milliseconds now);
  // It does no harm to call this early.
  Effects wake(Milliseconds now);
  Milliseconds next_wake() const;

 private:
  struct Connection {
    ConnectionId id;
    // Rate limit: when this connection's token bucket is full again.
    Milliseconds bucket_full_at = 0;
    Milliseconds reacted_at = 0;
    // It has been sent the history that `last_view_` has.
    bool has_history = false;
    // Of the last book that it was sent, which depends on the reader's chair.
    std::pair<std::int64_t, ChairId> book{-1, kNoChair};
    // That of its hello, to tell it why if it is shut out.
    std::string token;
  };

  Connection* find_connection(ConnectionId connection);
  void handle_hello(Effects& effects, Connection& sender, const Request& request, Milliseconds now);
  void handle_request(Effects& effects, Connection& sender, const Request& request, const Moment& moment);
  void refuse(Effects& effects, Connection& sender, std::string_view error, RequestId id = 0);
  Milliseconds erased_at() const;
  void expel(Effects& effects, ConnectionId connection, std::string_view error, Milliseconds now);
  void erase(Effects& effects);
  void store(Effects& effects);
  void shut_out_strangers(Effects& effects, Milliseconds now);
  Effects pass_time(Milliseconds now);
  Effects finished(Effects effects);
  void broadcast(Effects& effects, const Change& change);

  Room room_;
  Milliseconds kept_idle_;
  std::pair<int, int> stored_key_;
  std::int64_t stored_edition_;
  std::vector<Connection> connections_;
  // A spectator's view, as of the last broadcast.
  Data last_view_;
  // Some members were found gone when this server started, and the others have not been told.
  bool must_broadcast_ = false;
  // The revision of the question that has no answer yet.
  std::optional<Revision> asked_;
};

}  // namespace cartes::room
