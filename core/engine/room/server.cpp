#include "room/server.h"

#include <algorithm>

#include "cards/lists.h"
#include "room/question.h"
#include "room/stored.h"

namespace cartes::room {

RoomServer::RoomServer(Room room, std::span<const ConnectionId> open, Milliseconds now,
                       Milliseconds kept_idle)
    : room_(std::move(room)),
      kept_idle_(kept_idle),
      stored_key_(earlier_turns_key(room_)),
      stored_edition_(archive_edition(room_)) {
  for (const ConnectionId id : open) {
    const Member* member = room_.member_at(id);
    connections_.push_back({.id = id, .token = member != nullptr ? member->token : ""});
  }
  for (const Member& member : std::vector(room_.state().members)) {
    if (!contains(open, member.connection) && room_.disconnect(member.connection, now).happened)
      must_broadcast_ = true;
  }
}

RoomServer::Connection* RoomServer::find_connection(ConnectionId connection) {
  const auto found = std::ranges::find(connections_, connection, &Connection::id);
  return found == connections_.end() ? nullptr : &*found;
}

void RoomServer::store(Effects& effects) {
  effects.store = true;
  if (std::exchange(stored_key_, earlier_turns_key(room_)) != earlier_turns_key(room_))
    effects.store_earlier_turns = true;
  if (std::exchange(stored_edition_, archive_edition(room_)) != archive_edition(room_))
    effects.store_archive = true;
}

// A round's history is most of a state, so a phone gets only the part that it lacks.
void RoomServer::broadcast(Effects& effects, const Change& change) {
  if (!change.happened) return;
  store(effects);
  effects.moves += change.events.empty() ? 0 : 1;
  const Data known = std::exchange(last_view_, room_.table().update_for(kNoSeat).view);
  const int shared =
      known.empty() || last_view_.empty() ? 0 : room_.table().game().shared_history(last_view_, known);
  for (Connection& connection : connections_) {
    const Member* member = room_.member_at(connection.id);
    if (member == nullptr) continue;
    State state = room_.state_for(*member, change, connection.has_history ? shared : 0);
    if (room_.is_family()) {
      const std::pair book(archive_edition(room_), member->chair);
      if (std::exchange(connection.book, book) != book)
        state.book = room().family().archive.book.as_shown_to(member->chair);
      if (auto last = connection.has_history ? std::nullopt : room_.last_round_for(*member))
        state.last_round.push_back(std::move(*last));
    }
    connection.has_history = true;
    effects.frames.push_back({connection.id, write_frame(std::move(state))});
  }
}

void RoomServer::refuse(Effects& effects, Connection& sender, std::string_view error, RequestId id) {
  sender.bucket_full_at += (kRefusalWeight - 1) * kFrameCostMs;
  effects.refusals.emplace_back(error);
  effects.frames.push_back({sender.id, write_frame(Refused{std::string(error), id})});
}

Milliseconds RoomServer::erased_at() const {
  if (room_.is_family()) return room_.state().used_at + std::max(kept_idle_, kFamilyKeptDays * kDayMs);
  const Milliseconds for_match = std::max(kept_idle_, std::min(kept_idle_, kKeptIdleMs) * kMatchKeptTimes);
  return room_.state().used_at + (room_.keeps_match() ? for_match : kept_idle_);
}

void RoomServer::expel(Effects& effects, ConnectionId connection, std::string_view error, Milliseconds now) {
  refuse(effects, *find_connection(connection), error);
  effects.closes.push_back(connection);
  std::erase_if(connections_, [&](const Connection& each) { return each.id == connection; });
  broadcast(effects, room_.disconnect(connection, now));
}

void RoomServer::erase(Effects& effects) {
  for (Connection& each : std::exchange(connections_, {})) {
    refuse(effects, each, error::kNoSuchRoom);
    effects.closes.push_back(each.id);
  }
  effects.erase = true;
}

// A table that closes, a removal and a new link each leave some sockets with no right to be there.
void RoomServer::shut_out_strangers(Effects& effects, Milliseconds now) {
  if (!room_.is_family()) return;
  for (const Connection& each : std::vector(connections_)) {
    const std::string_view refusal = each.token.empty() ? "" : room_.refusal_of(each.token);
    if (!refusal.empty()) expel(effects, each.id, refusal, now);
  }
}

// Last of all, so that no notification or question is about a turn that this same event has ended.
Effects RoomServer::finished(Effects effects) {
  if (effects.erase) return effects;
  effects.pushes = room_.take_due_pushes();
  if (!effects.pushes.empty()) store(effects);
  const Revision revision = room_.table().revision();
  if (room_.needs_plan() && std::exchange(asked_, revision) != revision)
    effects.question = write_question(room_.table());
  return effects;
}

Effects RoomServer::wake(Milliseconds now) { return finished(pass_time(now)); }

Effects RoomServer::pass_time(Milliseconds now) {
  Effects effects;
  if (now >= erased_at()) {
    erase(effects);
    return effects;
  }
  Change change = room_.advance(now);
  change.happened = std::exchange(must_broadcast_, false) || change.happened;
  broadcast(effects, change);
  return effects;
}

Milliseconds RoomServer::next_wake() const {
  return std::min(erased_at(), room_.next_advance().value_or(INT64_MAX));
}

Effects RoomServer::open(ConnectionId connection, Milliseconds now) {
  connections_.push_back({connection});
  Effects effects = pass_time(now);
  const auto lacks_hello = [&](const Connection& each) { return room_.member_at(each.id) == nullptr; };
  if (std::ranges::count_if(connections_, lacks_hello) > kMaxWithoutHello)
    expel(effects, std::ranges::find_if(connections_, lacks_hello)->id, error::kHelloFirst, now);
  return finished(std::move(effects));
}

Effects RoomServer::close(ConnectionId connection, Milliseconds now) {
  std::erase_if(connections_, [&](const Connection& each) { return each.id == connection; });
  Effects effects = pass_time(now);
  if (!effects.erase) broadcast(effects, room_.disconnect(connection, now));
  return finished(std::move(effects));
}

void RoomServer::handle_hello(Effects& effects, Connection& sender, const Request& request,
                              Milliseconds now) {
  const ConnectionId id = sender.id;
  const Member* known = room_.member_with(request.token);
  const ConnectionId older = known == nullptr ? kNoConnection : known->connection;
  const Change change = room_.hello(id, request, now);
  if (contains(error::kFinal, change.error) || change.error == error::kLeaderMustAgree) {
    expel(effects, id, change.error, now);
    return broadcast(effects, change);
  }
  if (!change.error.empty()) refuse(effects, sender, change.error);
  if (!change.happened) return;
  sender.has_history = false;
  sender.token = request.token;
  if (older != id && find_connection(older) != nullptr) expel(effects, older, error::kReplaced, now);
  broadcast(effects, change);
  shut_out_strangers(effects, now);
}

void RoomServer::handle_request(Effects& effects, Connection& sender, const Request& request,
                                const Moment& moment) {
  const Change change = room_.handle(sender.id, request, moment);
  if (!change.error.empty()) return refuse(effects, sender, change.error, request.id);
  if (room_.is_erased()) return erase(effects);
  if (request.kind == Kind::Order || request.kind == Kind::InSight) store(effects);
  if (request.kind != Kind::React) {
    broadcast(effects, change);
    return shut_out_strangers(effects, moment.now);
  }
  if (moment.now - sender.reacted_at < kReactionGapMs)
    return refuse(effects, sender, error::kTooSoon, request.id);
  sender.reacted_at = moment.now;
  const std::string frame = write_frame(Reacted{room_.member_at(sender.id)->chair, request.reaction});
  for (const Connection& other : connections_) {
    if (room_.member_at(other.id) != nullptr) effects.frames.push_back({other.id, frame});
  }
}

Effects RoomServer::receive(ConnectionId connection, std::string_view text, const Moment& moment) {
  // The frames that follow one that closed the socket.
  if (find_connection(connection) == nullptr) return {};
  Effects effects = pass_time(moment.now);
  if (effects.erase) return effects;
  Connection& sender = *find_connection(connection);
  sender.bucket_full_at = std::max(sender.bucket_full_at, moment.now) + kFrameCostMs;
  if (sender.bucket_full_at - moment.now > kFrameBurst * kFrameCostMs) {
    expel(effects, connection, error::kTooFast, moment.now);
  } else if (text.size() > kMaxFrameBytes) {
    refuse(effects, sender, error::kFrameTooBig);
  } else if (const std::optional<Request> request = read_request(text); !request) {
    refuse(effects, sender, error::kBadFrame);
  } else if (request->kind == Kind::Hello) {
    handle_hello(effects, sender, *request, moment.now);
  } else {
    handle_request(effects, sender, *request, moment);
  }
  return finished(std::move(effects));
}

Effects RoomServer::ask(std::string_view text, const Moment& moment) {
  Effects effects = pass_time(moment.now);
  const std::optional<Request> request = read_request(text);
  const Change change = effects.erase ? Change{error::kNoSuchRoom}
                        : request     ? room_.handle_by_token(*request, moment)
                                      : Change{error::kBadFrame};
  broadcast(effects, change);
  effects.frames.push_back(
      {kNoConnection, request && change.error.empty()
                          ? write_frame(room_.summary_for(*room_.member_with(request->token)))
                          : write_frame(Refused{std::string(change.error)})});
  return finished(std::move(effects));
}

Effects RoomServer::pushed(const PushAnswer& answer, Milliseconds now) {
  Effects effects = pass_time(now);
  if (!effects.erase && room_.note_answer(answer)) store(effects);
  return finished(std::move(effects));
}

Effects RoomServer::planned(Revision revision, std::string_view plan, Milliseconds now) {
  if (asked_ == revision) asked_.reset();
  if (revision == room_.table().revision() && room_.needs_plan()) room_.take_plan(read_plan(plan));
  return wake(now);
}

}  // namespace cartes::room
