#pragma once

#include <deque>
#include <functional>

#include "room/outbox.h"
#include "table/session.h"

namespace cartes::room {

// A phone's session with a room's table. It keeps the latest state, and sends each request again until it is
// answered. Nothing of Session may be called before the first state.
class RemoteSession : public Session {
 public:
  using Sender = std::function<void(const std::string& frame)>;

  // `hello` is sent each time the socket opens. `unanswered` is what an earlier page left of `outbox()`.
  RemoteSession(Request hello, Sender send, Outbox unanswered = {});

  void opened();
  void closed() { is_online_ = false; }
  // Call it before `receive`, and in each frame. The phone's own clock will do: only differences count.
  void set_time(Milliseconds now) { now_ = now; }
  // Empty, or the id of a game to install before giving it this frame again.
  std::string receive(std::string_view frame);

  // The room has answered this socket's hello.
  bool is_online() const { return is_online_; }
  // Null until the first answer.
  const State* state() const { return state_ ? &*state_ : nullptr; }
  // The last state of the match before this one, if this phone saw it end or was told of it. Else null.
  const State* previous() const { return previous_ ? &*previous_ : nullptr; }
  // A family table's, as of the last state.
  const Book& book() const { return book_; }
  // The table is closed, and its leader has yet to let this phone in.
  bool is_knocking() const { return is_knocking_; }
  // Why the server last kept this phone out, until it is back in. One of error::kOutages, or empty.
  const std::string& outage() const { return outage_; }
  // The table as it will be once the rules and « Ne boit pas » that wait are accepted.
  TableView expected_table() const;
  // The refusal that ended the session, if any.
  const std::string& ending() const { return ending_; }

  // A request waits in the outbox while the phone is offline, except a reaction or `in_sight`.
  void enqueue(Request request);
  // A player's request. False if it was not taken.
  virtual bool ask(const Request& request);
  const Outbox& outbox() const { return outbox_; }
  // What this phone's owner has drunk tonight outside their chair. The room is told whenever it rises.
  void set_drunk(int sips);

  // Each of these returns its news once.
  std::string take_refusal() { return std::exchange(refusal_, {}); }
  std::vector<Reacted> take_reactions() { return std::exchange(reactions_, {}); }
  // A move of this phone's was not played.
  bool take_lost_move() { return std::exchange(has_lost_move_, false); }

  const TableView& table() const override { return state_->table; }
  void set_rules(const TableRules& rules) override;
  void deal() override { ask({.kind = Kind::Start}); }
  void stop() override { ask({.kind = Kind::Stop}); }
  // The room decides for itself who a name is.
  Arrival arrival(std::string_view name) const override;
  bool join(std::string_view name, std::optional<bool> abstains) override;
  void note_end_seen() override;
  void come_back() override { ask({.kind = Kind::Back}); }
  void take_seat(ChairId chair) override { ask({.kind = Kind::TakeSeat, .chair = chair}); }
  void stop_waiting(ChairId chair) override { ask({.kind = Kind::GoOn, .chair = chair}); }

  // A link hears nothing of a later deal. News goes to the link that asks for it first.
  Snapshot follow() override;
  std::optional<News> next_news(const Snapshot& shown) override;
  void send(const Snapshot& shown, int seat, std::string move) override;
  bool is_sending(const Snapshot& shown) const override;
  std::optional<int> pass_time(Snapshot& shown, int elapsed_ms) override;
  void reorder_hand(const Snapshot& shown, const Cards& hand) override;

 private:
  bool is_current(const Snapshot& shown) const;
  void take_state(State state);
  void take_refused(const Refused& refused);
  void complete(State& state);
  void send_next();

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
  Book book_;
  bool is_knocking_ = false;
  Milliseconds state_at_ = 0;
  std::deque<News> news_;
  // The order that the player last gave their hand, which the room may not have heard yet.
  Cards order_;
  std::string ending_;
  std::string outage_;
  std::string refusal_;
  bool has_lost_move_ = false;
  std::vector<Reacted> reactions_;
};

}  // namespace cartes::room
