#pragma once

#include "party/party.h"
#include "room/frames.h"

namespace cartes::room {

// Names a socket. The server chooses it, and never uses it again.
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
// chair.
struct Member {
  std::string token;
  ChairId chair = kNoChair;
  ConnectionId connection = kNoConnection;
  Milliseconds away_since = 0;
  // Away for kPatienceMs, or until the leader chose not to wait.
  bool stays_away = false;
  // It stays away, but a new round of Rami waits for it as long again before a computer stands in.
  bool is_awaited_again = false;
  // Turns in a row that ran out, in the round under way.
  int timeouts = 0;
  // It lost its chair, and its next hello must not seat it again.
  bool was_removed = false;
  RequestId accepted = 0;
  Missed missed;
  std::vector<SipReport> reports;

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
  GameKind game = GameKind::Rami;
  // The rules, the referee and the evening's totals. Its own rosters are not used.
  Party party;
  bool advice = false;
  // In the order of their first hello.
  std::vector<Member> members;
  std::vector<Removal> removals;
  Roster chairs;
  // The chairs as they were at the last deal, while that game is under way or on show.
  Roster table;
  int first_seat = 0;
  ChairId next_chair = 1;
  // Chairs below this one have been dealt in.
  ChairId first_newcomer = 1;
  int deal = 0;
  // Rises with each move and deal. It stays as it is when people come and go during a game, so that their
  // doing so makes no move stale.
  Revision revision = 0;
  Milliseconds ticked_at = 0;
  Milliseconds used_at = 0;

  bool operator==(const RoomState&) const = default;
};

// The time, and fresh random numbers in case of a deal. The computer players' seed says nothing of the cards.
struct Moment {
  Milliseconds now = 0;
  std::uint64_t deal_seed = 0;
  std::uint64_t bot_seed = 0;
};

// What a request or the passing of time did. The events may hold secrets.
struct Change {
  std::string_view error;
  // Whether the phones must be told.
  bool happened = false;
  std::vector<sec::Event> sec_events;
  std::vector<rami::Event> rami_events;
};

// The people of a room and their game. It is a plain value, and knows nothing of sockets or storage.
// Call `advance` before anything else that happens at a later time.
class Room {
 public:
  Room(GameKind game, Milliseconds now) : state_{.game = game, .ticked_at = now, .used_at = now} {}
  // `state` passes is_valid.
  explicit Room(RoomState state) : state_(std::move(state)) {}

  const RoomState& state() const { return state_; }
  const Member* member_at(ConnectionId connection) const;

  // Admits a phone. If the chairs are all taken it watches, and the change also has an error.
  Change hello(ConnectionId connection, const Request& request, Milliseconds now);
  // Any other request of a member. A refusal changes nothing.
  Change handle(ConnectionId connection, const Request& request, const Moment& moment);
  Change disconnect(ConnectionId connection, Milliseconds now);
  // Lets the time up to `now` pass, and plays at most one move that is due.
  Change advance(Milliseconds now);
  // When `advance` next has something to do.
  std::optional<Milliseconds> next_advance() const;

  // All that a member may know.
  State state_for(const Member& member, const Change& change) const;
  Invitation invitation() const;
  // A Rami match is under way, or waits for its next round. One with no end always does.
  bool keeps_match() const;

 private:
  // room.cpp: phones and their requests.
  std::string_view go_on(const Member& member, ChairId chair);
  std::string_view lead(const Request& request, const Moment& moment);
  Change dispatch(Member& member, const Request& request, const Moment& moment);
  Change settled(Change change);
  const Member* owner_of(ChairId chair) const;
  Member* owner_of(ChairId chair) { return const_cast<Member*>(std::as_const(*this).owner_of(chair)); }
  ChairId leader() const;

  // room_chairs.cpp: taking and losing a chair, and what follows a person to it.
  std::string_view sit(Member& member, const Request& request);
  std::string_view add_chair(std::string_view name, std::optional<rami::Level> level, bool abstains);
  std::string_view unseat(ChairId chair);
  std::string_view remove(ChairId chair);
  std::string_view abstain(const Member& member, const Request& request);
  std::string_view report(Member& member, const Request& request);
  std::string_view take_seat(const Member& member, ChairId left);
  void give_seat(int seat, ChairId chair);
  void return_seats();
  void count_elsewhere(ChairId chair, int sips);
  Player person_at(const Player& chair) const { return state_.party.who_is(state_.game, chair.name); }
  Totals totals_at(ChairId chair) const;
  bool is_vacant(int seat) const;
  bool is_removed(const Member& member) const;
  bool may_rename(const Member& member) const;

  // room_game.cpp: the game.
  std::string_view set_rules(const Rules& rules);
  std::string_view start(const Moment& moment);
  void deal_first(const Moment& moment);
  void stop();
  Change move(Member& member, const Request& request, Milliseconds now);
  Change tick(int elapsed_ms, Milliseconds now);
  void await_everyone(Milliseconds now);
  void place_stand_ins();
  void spare_the_absent();
  bool is_under_way() const { return state_.party.is_in_play(state_.game); }
  bool is_absent(const Member& member) const;
  bool is_attended() const;
  int seat_of(ChairId chair) const;
  int player() const;
  bool may_play(const Member& member, int seat) const;

  // room_table.cpp: coming and going in a game of Mise à Sec.
  Change move_for_table(const Member& member, const sec::Action& action);
  bool may_ask(const Member& member, const sec::Action& action) const;
  std::string_view play_for_table(const sec::Action& action, Change& change);
  void follow_chairs(Change& change);

  // room_view.cpp: what is told.
  Presence presence_of(const Player& chair) const;
  bool has_alcohol() const { return state_.game == GameKind::Sec && state_.party.counts_sips(); }
  ChairId awaited() const;
  int count_next_people() const;
  Hall hall_for(const Member& member) const;

  RoomState state_;
};

}  // namespace cartes::room
