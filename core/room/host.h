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
inline constexpr int kMaxStrangers = 32;
// What the server must do, in this order. No frame may leave before the room is stored.
struct Orders {
  struct Frame {
    ConnectionId to;
    std::string text;
  };

  bool store = false;
  // In the same transaction.
  bool store_earlier_turns = false;
  std::vector<Frame> frames;
  std::vector<ConnectionId> closes;
  // The room has been idle too long: forget it.
  bool erase = false;
};

// Serves a room to its sockets: reads their frames, holds them to the limits, and words the answers.
class Host {
 public:
  // `open` lists the sockets that outlived the last host of this room. The members of any other are away,
  // and the time for which the server was down is not taken from anyone's turn.
  Host(Room room, std::span<const ConnectionId> open, Milliseconds now, Milliseconds kept_idle = kKeptIdleMs);

  const Room& room() const { return room_; }

  Orders open(ConnectionId connection, Milliseconds now);
  Orders receive(ConnectionId connection, std::string_view text, const Moment& moment);
  Orders close(ConnectionId connection, Milliseconds now);
  // It does no harm to call this early.
  Orders wake(Milliseconds now);
  Milliseconds next_wake() const;

 private:
  struct Line {
    ConnectionId id;
    // The time at which all its frames so far are paid for.
    Milliseconds paid_at = 0;
    Milliseconds reacted_at = 0;
    // It has been sent Rami's history as `told_` has it.
    bool has_history = false;
  };

  Line* find_line(ConnectionId connection);
  void greet(Orders& orders, Line& line, const Request& request, Milliseconds now);
  void answer(Orders& orders, Line& line, const Request& request, const Moment& moment);
  void refuse(Orders& orders, Line& line, std::string_view error, RequestId id = 0);
  Milliseconds erased_at() const;
  void expel(Orders& orders, ConnectionId connection, std::string_view error, Milliseconds now);
  void store(Orders& orders);
  void tell(Orders& orders, const Change& change);

  Room room_;
  Milliseconds kept_idle_;
  std::pair<int, int> shelf_;
  std::vector<Line> lines_;
  std::vector<rami::Event> told_;
  // Some members were found gone when this host started, and the others have not been told.
  bool owes_news_ = false;
};

}  // namespace cartes::room
