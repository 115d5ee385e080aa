// The game of a room: dealing, moves, time, and who plays for the absent.
#include <algorithm>

#include "cards/lists.h"
#include "room/room.h"
#include "table/referee.h"

namespace cartes::room {
namespace {

void note_missed(MissedTurns& missed, int turn, bool has_timed_out) {
  if (missed.first_turn < 0) missed.first_turn = turn;
  if (std::exchange(missed.last_turn, turn) != turn)
    add_to(has_timed_out ? missed.timed_out : missed.stood_in, 1);
}

Change change_of(MoveResult result) { return {result.error, result.ok(), std::move(result.events)}; }

}  // namespace

bool Room::keeps_match() const {
  const MatchLength length =
      table().referee() != nullptr ? table().game().length(*table().referee()) : MatchLength::OneDeal;
  return length == MatchLength::Endless || (length == MatchLength::Rounds && table().is_unfinished());
}

// Without a clock no turn runs out, so staying away is what counts.
bool Room::is_absent(const Member& member) const {
  if (is_family()) return family().wait.has_stand_in && member.chair == chair_to_move();
  return member.timeouts >= kTimeoutsBeforeStandIn ||
         (member.stays_away && !member.is_awaited_again && !table().referee()->is_timed);
}

// A family table's computers play at once, or the turn would never reach the next person.
bool Room::is_attended() const {
  if (is_family()) return table().is_playing();
  return std::ranges::any_of(state_.members, [&](const Member& member) {
    return member.is_connected() && seat_of(member.chair) != kNoSeat && !is_absent(member);
  });
}

void Room::mark_absent_seats() {
  for (int seat = 0; table().is_playing() && seat < std::ssize(table().players()); ++seat) {
    const Member* owner = owner_of(table().players()[seat].chair);
    state_.table.set_absent(seat, table().is_vacant(seat) || (owner != nullptr && is_absent(*owner)));
  }
}

bool Room::may_play(const Member& member, int seat) const {
  if (!has_index(table().players(), seat) || member.chair == kNoChair) return false;
  const ChairId chair = table().players()[seat].chair;
  const Member* owner = owner_of(chair);
  return chair == member.chair || (!table().traits().has_computers && member.chair == leader() &&
                                   (owner == nullptr || owner->stays_away));
}

std::string_view Room::set_rules(std::string_view text) {
  std::optional<TableRules> rules = read_rules(table().game(), text);
  if (!rules) return error::kBadFrame;
  table().game().complete_rules(*rules, table().rules());
  if (!table().game().is_valid_options(rules->options)) return error::kBadRules;
  // Rules that leave the pace out keep it: an older phone knows nothing of it.
  const std::optional<RoomPace> pace = read_pace(table().game(), text);
  if (const std::string_view refusal = pace ? set_pace(*pace) : ""; !refusal.empty()) return refusal;
  if (is_family()) rules->timed = false;
  state_.table.set_rules(*rules);
  return {};
}

std::string_view Room::start(const Moment& moment) {
  if (table().is_playing()) return error::kGameUnderWay;
  const bool is_new_match = !table().is_unfinished();
  if (is_new_match && std::ssize(chairs()) < table().traits().min_players) return error::kTooFewPlayers;
  if (table().referee() == nullptr) state_.table.next_revision();
  std::optional<Table> ended = is_family() ? std::optional(table()) : std::nullopt;
  if (const MoveResult dealt = state_.table.deal_next(moment.seeds); !dealt.ok()) return dealt.error;
  if (ended) keep_last_round(std::move(*ended));
  state_.table.sort_hands();
  state_.evening.note_move(seconds());
  for (Member& member : state_.members) {
    if (is_new_match) member.missed = {};
    member.missed.first_turn = member.missed.last_turn = -1;
    // No computer plays a new hand for an absence that began before it was dealt.
    if (is_family() || !table().traits().has_computers || member.is_connected()) continue;
    member.is_awaited_again = member.stays_away;
    member.away_since = moment.now;
  }
  return {};
}

Change Room::move_out_of_turn(const Member& member, const Move& move) {
  const int subject = table().game().subject_of(*table().referee(), move);
  const bool is_own = subject != kNoSeat && subject == seat_of(member.chair);
  if (!is_own && member.chair != leader()) return {error::kNotYourTurn};
  Change change = change_of(state_.table.play(move));
  if (change.happened && move.kind == Move::Kind::Leave) unseat(table().players()[move.seat].chair);
  return change;
}

Change Room::move(Member& member, const Request& request) {
  if (table().referee() == nullptr) return {error::kNoGame};
  const Move read = table().game().read_move(request.move);
  if (read.is_out_of_turn())
    return request.revision == table().revision() ? move_out_of_turn(member, read)
                                                  : Change{error::kStaleRevision};

  // Unless it names a seat, a move is for a guest whose turn it is, or else for the sender.
  int seat = seat_of(member.chair);
  for (const int other : table().referee()->seats_to_move()) {
    if (owner_of(table().players()[other].chair) == nullptr && may_play(member, other)) seat = other;
  }
  const bool is_aside = read.kind == Move::Kind::Aside;
  seat = request.seat.value_or(is_aside ? read.seat : seat);
  if (!may_play(member, seat)) return {error::kNotYourTurn};
  Member* owner = owner_of(table().players()[seat].chair);
  const bool is_own = table().players()[seat].chair == member.chair;
  // The leader answers for an absent player only where the game would otherwise stop.
  if (is_aside && !is_own && owner != nullptr) return {error::kNotYourTurn};

  MoveResult result = state_.table.submit(seat, request.revision, request.move);
  if (result.ok() && is_own) clear_missed(member);
  if (result.ok() && is_family()) {
    call_off_pushes(member.chair);
    // An older phone does not say that it has seen a round's end.
    if (const auto& last = family().archive.last_round) note_read(member.chair, last->state().deals, 0);
  }
  if (result.ends_turn && is_own) member.timeouts = 0;
  if (result.ends_turn && !is_own && owner != nullptr) add_to(owner->missed.stood_in, 1);
  return change_of(std::move(result));
}

bool Room::needs_plan() const {
  return table().is_playing() && table().referee()->is_thinking() && is_attended();
}

Change Room::tick(int elapsed_ms) {
  if (needs_plan()) {
    state_.table.await_plan(elapsed_ms);
    return {};
  }
  if (!table().is_playing() || table().referee()->seats_to_move().empty()) return {};
  const Referee& match = *table().referee();
  const int computer = match.computer_to_move();
  const ChairId chair = match.players[computer != kNoSeat ? computer : match.seats_to_move().front()].chair;
  const int turn = table().game().turn(match);
  MoveResult result = state_.table.tick(elapsed_ms);
  if (result.events.empty()) return {};
  for (Member& member : state_.members) {
    if (member.chair != chair || chair == kNoChair) continue;
    note_missed(member.missed, turn, result.is_timeout);
    if (result.is_timeout) member.timeouts = std::min(member.timeouts + 1, kTimeoutsBeforeStandIn);
  }
  return change_of(std::move(result));
}

}  // namespace cartes::room
