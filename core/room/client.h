#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "room/outbox.h"

namespace cartes::room {

// A phone's end of a room. It keeps the latest state, and sends each request again until it is answered.
class Client {
 public:
  using Sender = std::function<void(const std::string& frame)>;

  // `hello` is sent each time the socket opens. `unanswered` is what an earlier page left of `outbox()`.
  Client(Request hello, Sender send, Outbox unanswered = {});

  void opened();
  void closed() { is_online_ = false; }
  // Call it before `receive`, and in each frame. The phone's own clock will do: only differences count.
  void set_time(Milliseconds now) { now_ = now; }
  void receive(std::string_view frame);

  // The room has answered this socket's hello.
  bool is_online() const { return is_online_; }
  // Null until the first answer.
  const State* state() const { return state_ ? &*state_ : nullptr; }
  const Hall* hall() const { return state_ ? &state_->hall : nullptr; }
  // The last state of the game before this one, if this phone saw it end. Else null.
  const State* previous() const { return previous_ ? &*previous_ : nullptr; }
  // The hall as it will be once the rules and « Ne boit pas » that wait are accepted. There must be a hall.
  Hall expected_hall() const;
  // The refusal that ended the visit, if any.
  const std::string& ending() const { return ending_; }

  // Any request but a move. It waits in the outbox while the phone is offline, except a reaction.
  void ask(Request request);
  const Outbox& outbox() const { return outbox_; }
  // What this phone's owner has drunk tonight outside their chair. The room is told whenever it rises.
  void set_drunk(int sips);

  // Each is given once.
  std::string take_refusal() { return std::exchange(refusal_, {}); }
  std::vector<Reacted> take_reactions() { return std::exchange(reactions_, {}); }
  // A move of this phone's was not played.
  bool take_lost_move() { return std::exchange(has_lost_move_, false); }

  // To the game of `state`, which is `state()` or `previous()`, and must be of that kind. A link must not
  // outlive the client, and hears nothing of a later deal. News goes to the link that asks for it first.
  std::unique_ptr<SecLink> join_sec(const State& state);
  std::unique_ptr<RamiLink> join_rami(const State& state);

 private:
  template <class G, class Interface>
  friend class RemoteLink;
  friend class RemoteRamiLink;

  struct News {
    State state;
    bool refuses_move = false;
  };

  void take_state(State state);
  void take_refused(const Refused& refused);
  void complete(State& state);
  void send_next();
  void send_move(Revision seen, int seat, std::string move);
  void send_order(const Cards& hand);

  Request hello_;
  Sender send_;
  Outbox outbox_;
  // The id of the last request sent on this socket, and the highest that this phone has used.
  RequestId sent_id_ = 0;
  RequestId last_id_ = 0;
  bool is_online_ = false;
  Milliseconds now_ = 0;
  std::optional<State> state_;
  std::optional<State> previous_;
  Milliseconds state_at_ = 0;
  std::deque<News> news_;
  // The order that the player last gave their hand, which the room may not have heard yet.
  Cards order_;
  std::string ending_;
  std::string refusal_;
  bool has_lost_move_ = false;
  std::vector<Reacted> reactions_;
};

}  // namespace cartes::room
