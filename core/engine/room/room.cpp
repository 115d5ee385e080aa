#include "room/room.h"

#include <algorithm>

#include "cards/lists.h"
#include "table/referee.h"

namespace cartes::room {
namespace {

bool is_token(std::string_view text) {
  return text.size() == kTokenDigits &&
         text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

bool is_waited_for(const Member& member) {
  return member.chair != kNoChair && !member.is_connected() &&
         (!member.stays_away || member.is_awaited_again);
}

void give_up_on(Member& member) {
  member.stays_away = true;
  member.is_awaited_again = false;
}

}  // namespace

Room::Room(const Game& game, Milliseconds now)
    : state_{.table = Table(game), .ticked_at = now, .used_at = now} {
  TableRules rules = table().rules();
  game.suit_to_room(rules.options);
  state_.table.set_rules(rules);
}

const Member* Room::member_at(ConnectionId connection) const {
  const auto found = std::ranges::find(state_.members, connection, &Member::connection);
  return connection == kNoConnection || found == state_.members.end() ? nullptr : &*found;
}

const Member* Room::member_with(const std::string& token) const {
  const auto found = std::ranges::find(state_.members, token, &Member::token);
  return token.empty() || found == state_.members.end() ? nullptr : &*found;
}

bool Room::knows(const Request& request) const {
  return member_with(request.token) != nullptr ||
         (is_family() && !request.key.empty() &&
          std::ranges::count(family().records, request.key, &ChairRecord::key) > 0);
}

// Of a chair's several devices, one that is connected.
const Member* Room::owner_of(ChairId chair) const {
  const Member* owner = nullptr;
  for (const Member& member : state_.members) {
    if (chair != kNoChair && member.chair == chair && (owner == nullptr || member.is_connected()))
      owner = &member;
  }
  return owner;
}

// The first to be seated of those who do not stay away. So a leader who comes back leads again.
ChairId Room::leader(ChairId except) const {
  const auto rank = [&](const Member& member) {
    return std::tuple(member.chair == kNoChair, member.chair == except, member.stays_away, member.chair);
  };
  const auto first = std::ranges::min_element(state_.members, {}, rank);
  return first == state_.members.end() ? kNoChair : first->chair;
}

// Brings the table in line with who is there, after any change.
Change Room::settled(Change change) {
  if (!change.happened) return change;
  follow_chairs(change);
  for (Member& member : state_.members) {
    // Absence ends with the round.
    if (!table().is_playing()) member.timeouts = 0;
    if (seat_of(member.chair) != kNoSeat) member.was_dealt_in = true;
  }
  if (is_family()) follow_family();
  mark_absent_seats();
  if (!change.events.empty()) state_.evening.note_move(seconds());
  // During a match only moves raise the revision, so that someone's arrival makes no move stale.
  if (change.events.empty() && !table().is_playing()) state_.table.next_revision();
  return change;
}

Change Room::hello(ConnectionId connection, const Request& request, Milliseconds now) {
  if (request.protocol != kProtocol) return {error::kUpdateNeeded};
  const Member* before = member_at(connection);
  if (!is_token(request.token) || (before != nullptr && before->token != request.token))
    return {error::kBadToken};
  if (const Change check = is_family() ? check_in(request) : Change{}; !check.error.empty()) return check;
  auto& members = state_.members;
  const auto known = std::ranges::find(members, request.token, &Member::token);
  Member member = known == members.end() ? Member{request.token} : *known;

  const auto watchers = std::ranges::count_if(members, &Member::is_watching);
  const bool is_newcomer = member.chair == kNoChair && !member.is_connected();
  // Players who gave up their chairs can take the watchers over their limit.
  if (is_newcomer && watchers > kMaxWatchers) return {error::kTooManyWatchers};
  Change change{.happened = true};
  if (member.chair == kNoChair && !request.watch && !member.was_removed && !is_removed(member))
    change.error = sit(member, request);
  if (change.error == error::kNameTooLong) return {change.error};
  if (is_newcomer && member.chair == kNoChair && watchers == kMaxWatchers) return {error::kTooManyWatchers};

  member.connection = connection;
  member.stays_away = member.is_awaited_again = false;
  count_elsewhere(member.chair, request.drunk);
  if (member.timeouts >= kTimeoutsBeforeStandIn) member.timeouts = 0;
  (known == members.end() ? members.emplace_back() : *known) = std::move(member);
  state_.used_at = now;
  return settled(change);
}

Change Room::disconnect(ConnectionId connection, Milliseconds now) {
  if (member_at(connection) == nullptr) return {};
  const auto member = std::ranges::find(state_.members, connection, &Member::connection);
  member->connection = kNoConnection;
  member->away_since = now;
  if (member->chair == kNoChair && !member->was_removed && !member->is_admitted) state_.members.erase(member);
  return settled({.happened = true});
}

std::string_view Room::stop_waiting(const Member& member, ChairId chair) {
  if (is_family()) return member.chair == leader() ? ask_stand_in(chair) : error::kNotLeader;
  if (member.chair != leader() && owner_of(leader())->is_connected()) return error::kNotLeader;
  Member* away = owner_of(chair);
  if (away == nullptr || away->is_connected()) return error::kNotAway;
  give_up_on(*away);
  return {};
}

std::string_view Room::lead(const Request& request) {
  if (request.kind == Kind::SetRules) return set_rules(request.rules);
  if (request.kind == Kind::Remove) return remove(request.chair);
  if (request.kind == Kind::Readmit) {
    const auto is_lifted = [&](const Removal& removal) { return removal.chair.chair == request.chair; };
    return std::erase_if(state_.removals, is_lifted) > 0 ? "" : error::kNoSuchChair;
  }
  if (request.kind == Kind::Place)
    return state_.table.move_player(place_of(request.chair), request.place) ? "" : error::kNoSuchChair;
  if (request.kind == Kind::Add) {
    // A guest plays on the leader's phone, where a hand could not be hidden.
    if (request.level ? !table().traits().has_computers : table().traits().has_hands)
      return error::kNotInThisGame;
    return add_chair(request.name, request.level, request.abstains);
  }
  if (!table().is_unfinished()) return error::kNoGame;
  state_.table.abandon();
  return {};
}

void Room::clear_missed(const Member& member) {
  for (Member& device : state_.members) {
    if (&device == &member || (device.chair == member.chair && member.chair != kNoChair)) device.missed = {};
  }
}

Change Room::dispatch(Member& member, const Request& request, const Moment& moment) {
  const auto outcome = [](std::string_view refusal) { return Change{refusal, refusal.empty()}; };
  if (request.kind == Kind::RollCall) return {};
  if (request.kind == Kind::Sit) return outcome(sit(member, request));
  if (request.kind == Kind::Seen) {
    clear_missed(member);
    return {.happened = true};
  }
  // A television opens its room before anyone leads it.
  if (request.kind == Kind::SetRules && leader() == kNoChair && !is_family() &&
      read_pace(table().game(), request.rules) != RoomPace::Days)
    return outcome(set_rules(request.rules));
  if (member.chair == kNoChair) return {error::kNotSeated};
  if (request.is_for_family()) return dispatch_family(member, request, moment);
  if (request.kind == Kind::Start && view_for(member).may_deal()) return outcome(start(moment));
  switch (request.kind) {
    case Kind::Move: return move(member, request);
    case Kind::Order:
      return {state_.table.reorder_hand(seat_of(member.chair), request.hand) ? "" : error::kNotYourCards};
    case Kind::React: return {};
    case Kind::Leave: {
      const ConnectionId connection = member.connection;
      unseat(member.chair);
      // Unlike someone who was removed, this phone is seated again by its next hello.
      std::ranges::find(state_.members, connection, &Member::connection)->was_removed = false;
      return {.happened = true};
    }
    case Kind::Back: member.timeouts = 0; return {.happened = true};
    case Kind::Abstain: return outcome(abstain(member, request));
    case Kind::Report: return outcome(report(member, request));
    case Kind::TakeSeat: return outcome(take_seat(member, request.chair));
    case Kind::GoOn: return outcome(stop_waiting(member, request.chair));
    default: return outcome(member.chair == leader() ? lead(request) : error::kNotLeader);
  }
}

Change Room::handle(ConnectionId connection, const Request& request, const Moment& moment) {
  if (member_at(connection) == nullptr) return {error::kHelloFirst};
  // A request can add or remove members, so the sender is looked up each time.
  const auto sender = [&]() -> Member& {
    return *std::ranges::find(state_.members, connection, &Member::connection);
  };
  // A repeat is answered with the state, and not carried out again.
  if (request.id > 0 && request.id <= sender().accepted) return {.happened = true};
  Change change = dispatch(sender(), request, moment);
  if (change.happened) state_.used_at = moment.now;
  if (change.happened && request.id > 0) sender().accepted = request.id;
  return settled(std::move(change));
}

Change Room::handle_by_token(const Request& request, const Moment& moment) {
  if (request.kind != Kind::Summary && request.kind != Kind::Notify) return {error::kBadFrame};
  if (const std::string_view refusal = refusal_of(request.token); !refusal.empty()) return {refusal};
  if (request.kind == Kind::Summary) return {};
  Member& member = *std::ranges::find(state_.members, request.token, &Member::token);
  return member.chair == kNoChair ? Change{error::kNotSeated} : dispatch_family(member, request, moment);
}

Change Room::advance(Milliseconds now) {
  // A server's clock can be set back.
  const Milliseconds elapsed =
      std::clamp(now - std::exchange(state_.ticked_at, now), Milliseconds{0}, kKeptIdleMs);
  if (state_.evening.has_ended(seconds())) {
    state_.table.new_evening();
    state_.evening.restart();
  }
  Change change = is_attended() ? tick(static_cast<int>(elapsed)) : Change{};
  for (Member& member : state_.members) {
    if (!is_waited_for(member) || now - member.away_since < (is_family() ? kFamilyPatienceMs : kPatienceMs))
      continue;
    give_up_on(member);
    change.happened = true;
  }
  return settled(std::move(change));
}

std::optional<Milliseconds> Room::next_advance() const {
  // At a family table, an absence matters only once someone comes, so it needs no alarm.
  std::optional<Milliseconds> next = is_family() ? next_push() : std::nullopt;
  const auto consider = [&](Milliseconds time) { next = std::min(time, next.value_or(time)); };
  for (const Member& member : state_.members) {
    if (!is_family() && is_waited_for(member)) consider(member.away_since + kPatienceMs);
  }
  if (needs_plan()) {
    // The plan may be lost with the server that asked for it. The next one then asks again.
    consider(state_.ticked_at + Computers::kPauseMs);
  } else if (const std::optional<int> wait = is_attended() ? table().referee()->next_tick() : std::nullopt) {
    consider(state_.ticked_at + *wait);
  }
  return next;
}

}  // namespace cartes::room
