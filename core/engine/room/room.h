#pragma once

#include "people/evening.h"
#include "room/frames.h"
#include "table/table.h"

namespace cartes::room {

// Identifies a socket. The server chooses it, and never uses it again.
using ConnectionId = std::int64_t;
inline constexpr ConnectionId kNoConnection = 0;

// What a phone has said of the sips that a chair's person drank at other tables.
struct SipReport {
  ChairId chair = kNoChair;
  Drunk drunk;
  Seconds told_at = 0;

  bool operator==(const SipReport&) const = default;
};

// A phone that has said hello. A watcher is forgotten once it disconnects, unless it was removed from a
// chair or admitted. At a family table, several may share a chair.
struct Member {
  // Empty for a member that only holds a chair until its new link is used.
  std::string token;
  ChairId chair = kNoChair;
  ConnectionId connection = kNoConnection;
  Milliseconds away_since = 0;
  // Away for kPatienceMs, or until the leader chose not to wait.
  bool stays_away = false;
  // It stays away, but a new round waits for it as long again before a computer stands in.
  bool is_awaited_again = false;
  // Turns in a row that ran out, in the round under way.
  int timeouts = 0;
  // It lost its chair, and its next hello must not seat it again.
  bool was_removed = false;
  // Its chair has had a seat in a match, which fixes its name.
  bool was_dealt_in = false;
  RequestId accepted = 0;
  MissedTurns missed;
  std::vector<SipReport> reports;
  // The leader has let it into a closed table.
  bool is_admitted = false;
  std::optional<Subscriber> subscriber;

  bool is_connected() const { return connection != kNoConnection; }
  bool is_watching() const { return chair == kNoChair && is_connected(); }
  bool operator==(const Member&) const = default;
};

// Someone whom the leader removed. Neither that phone nor that name sits again until the leader allows it.
struct Removal {
  Player chair;
  std::string token;

  bool operator==(const Removal&) const = default;
};

// All that is stored of a room.
struct RoomState {
  // Its roster is the room's chairs.
  Table table;
  Evening evening;
  // In the order of their first hello.
  std::vector<Member> members;
  std::vector<Removal> removals;
  Milliseconds ticked_at = 0;
  Milliseconds used_at = 0;
  // Empty while the pace is `live`.
  std::optional<Family> family;

  bool operator==(const RoomState&) const = default;
};

// The time, and fresh random numbers in case of a deal or a new link.
struct Moment {
  Milliseconds now = 0;
  Seeds seeds;
  // The frame holds a subscription that the worker is able and allowed to send to.
  bool can_push = false;
};

// What a request or the passing of time did. The events may hold secrets.
struct Change {
  std::string_view error;
  // Whether the phones must be told.
  bool happened = false;
  std::vector<Data> events;
};

// The phones around one table: who may do what, and who is absent. It is a plain value, and knows nothing of
// sockets or storage. Call `advance` before anything else that happens at a later time.
class Room {
 public:
  Room(const Game& game, Milliseconds now);
  // `state` passes is_valid.
  explicit Room(RoomState state) : state_(std::move(state)) {}

  const RoomState& state() const { return state_; }
  const Table& table() const { return state_.table; }
  const Member* member_at(ConnectionId connection) const;
  const Member* member_with(const std::string& token) const;

  // Admits a phone. If the chairs are all taken it watches, and the change also has an error.
  Change hello(ConnectionId connection, const Request& request, Milliseconds now);
  // Any other request of a member. A refusal changes nothing.
  Change handle(ConnectionId connection, const Request& request, const Moment& moment);
  Change disconnect(ConnectionId connection, Milliseconds now);
  // Lets the time up to `now` pass, and plays at most one move that is due.
  Change advance(Milliseconds now);
  // When `advance` next has something to do.
  std::optional<Milliseconds> next_advance() const;
  // A computer is to move, and has yet to be given its moves. A room never thinks by itself.
  bool needs_plan() const;
  void take_plan(std::vector<std::string> moves) { state_.table.await_plan(0, std::move(moves)); }
  // The frame holds a member's token or a private link, so its sender has not guessed this room's code.
  bool knows(const Request& request) const;

  // All that a member may know.
  State state_for(const Member& member, const Change& change, int history_from = 0) const;
  Invitation invitation() const;
  // A match of several rounds is unfinished. One with no end always is.
  bool keeps_match() const;

  // The rest is for a family table.

  bool is_family() const { return state_.family.has_value(); }
  const Family& family() const { return *state_.family; }
  // Its leader has erased it, or its last player has left.
  bool is_erased() const { return is_erased_; }
  // Why that token is not, or no longer, let in. Empty if it is.
  std::string_view refusal_of(const std::string& token) const;
  // A `summary` or `notify` that came without a socket. It is not a visit.
  Change handle_by_token(const Request& request, const Moment& moment);
  Summary summary_for(const Member& member) const;
  // The end of the deal before, if that member's person has not seen it.
  std::optional<State> last_round_for(const Member& member) const;
  // Each is counted as tried, and comes again unless its answer is good.
  std::vector<Push> take_due_pushes();
  // False if it changes nothing.
  bool note_answer(const PushAnswer& answer);

 private:
  Family& family() { return *state_.family; }
  const Roster& chairs() const { return table().roster(); }
  int place_of(ChairId chair) const { return place_of_chair(chairs(), chair); }
  int seat_of(ChairId chair) const { return place_of_chair(table().players(), chair); }
  Seconds seconds() const { return state_.ticked_at / 1000; }

  // room.cpp: phones and their requests.
  std::string_view stop_waiting(const Member& member, ChairId chair);
  std::string_view lead(const Request& request);
  Change dispatch(Member& member, const Request& request, const Moment& moment);
  Change settled(Change change);
  const Member* owner_of(ChairId chair) const;
  Member* owner_of(ChairId chair) { return const_cast<Member*>(std::as_const(*this).owner_of(chair)); }
  // With `except`, whoever would lead without that chair.
  ChairId leader(ChairId except = kNoChair) const;
  void clear_missed(const Member& member);

  // room_chairs.cpp: taking and losing a chair.
  std::string_view sit(Member& member, const Request& request);
  std::string_view add_chair(std::string_view name, std::optional<Level> level, bool abstains);
  void name_chair(int place, std::string_view typed);
  void unseat(ChairId chair);
  std::string_view remove(ChairId chair);
  std::string_view abstain(const Member& member, const Request& request);
  std::string_view report(Member& member, const Request& request);
  std::string_view take_seat(const Member& member, ChairId left);
  void give_seat(int seat, int place);
  void follow_chairs(Change& change);
  void count_elsewhere(ChairId chair, int sips);
  Totals totals_at(ChairId chair) const;
  bool is_removed(const Member& member) const;
  bool may_rename(const Member& member) const;

  // room_game.cpp: deals, moves, time and absence.
  std::string_view set_rules(std::string_view text);
  std::string_view start(const Moment& moment);
  Change move(Member& member, const Request& request);
  Change move_out_of_turn(const Member& member, const Move& move);
  Change tick(int elapsed_ms);
  void mark_absent_seats();
  bool is_absent(const Member& member) const;
  bool is_attended() const;
  bool may_play(const Member& member, int seat) const;

  // room_view.cpp: what each phone is told.
  Presence presence_of(const Chair& chair) const;
  ChairId awaited() const;
  TableView view_for(const Member& member) const;
  std::vector<Knock> knocks_for(ChairId chair) const;
  FamilyView family_view_for(const Member& member) const;

  // room_family.cpp: the pace of days, and the book.
  std::string_view set_pace(RoomPace pace);
  Change dispatch_family(Member& member, const Request& request, const Moment& moment);
  std::string_view lead_family(const Request& request);
  void follow_family();
  ChairRecord& record_of(ChairId chair);
  ChairRecord record_of(ChairId chair) const;
  ChairId chair_to_move() const;
  bool is_overdue() const;
  std::string_view ask_stand_in(ChairId chair);
  bool has_unseen_end(const Table& ended, ChairId chair) const;
  bool has_unseen_end(const Table& ended) const;
  void keep_last_round(Table ended);
  void note_read(ChairId chair, int deal, int word);
  Book& edit_book();
  std::string_view rename(std::string_view typed);
  void add_word(ChairId chair, Book::Word::Kind kind, std::string text);
  std::string_view say(ChairId chair, std::string_view typed);
  std::string_view report_daily(ChairId chair, const Request& request);

  // room_access.cpp: devices, private links and knocks.
  bool is_closed() const;
  bool may_enter(const Member& member) const;
  bool may_recover(ChairId helper, ChairId chair) const;
  Member new_device(ChairId chair, const std::string& token) const;
  void give_chair_to(ChairId chair, const std::string& token);
  std::string_view make_link(const Member& member, ChairId chair, const Moment& moment);
  std::string_view follow_link(const Request& hello);
  Change check_in(const Request& hello);
  std::string_view admit(ChairId helper, const Request& request);
  std::string_view turn_away(std::int64_t knock);

  // room_push.cpp: notifications.
  std::string_view subscribe(Member& member, const Request& request, const Moment& moment);
  void announce_turn();
  void call_off_pushes(ChairId chair);
  std::optional<Subscriber::Message> reminder_for(const Member& member) const;
  std::optional<Milliseconds> next_push() const;

  RoomState state_;
  bool is_erased_ = false;
};

}  // namespace cartes::room
