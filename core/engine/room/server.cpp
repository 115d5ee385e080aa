#include "room/server.h"

#include <algorithm>

#include "cards/lists.h"
#include "room/stored.h"

namespace cartes::room {

RoomServer::RoomServer(Room room, std::span<const ConnectionId> open, Milliseconds now,
                       Milliseconds kept_idle)
    : room_(std::move(room)), kept_idle_(kept_idle), stored_key_(earlier_turns_key(room_)) {
  for (const ConnectionId id : open) connections_.push_back({id});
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
}

// A round's history is most of a state, so a phone gets only the part that it lacks.
void RoomServer::broadcast(Effects& effects, const Change& change) {
  if (!change.happened) return;
  store(effects);
  const Data known = std::exchange(last_view_, room_.table().update_for(kNoSeat).view);
  for (Connection& connection : connections_) {
    const Member* member = room_.member_at(connection.id);
    if (member == nullptr) continue;
    State state = room_.state_for(*member, change);
    if (std::exchange(connection.has_history, true) && !known.empty() && !state.update.view.empty())
      state.history_from = room_.table().game().trim_history(state.update.view, known);
    effects.frames.push_back({connection.id, write_frame(std::move(state))});
  }
}

void RoomServer::refuse(Effects& effects, Connection& sender, std::string_view error, RequestId id) {
  sender.bucket_full_at += (kRefusalWeight - 1) * kFrameCostMs;
  effects.frames.push_back({sender.id, write_frame(Refused{std::string(error), id})});
}

Milliseconds RoomServer::erased_at() const {
  const Milliseconds for_match = std::max(kept_idle_, std::min(kept_idle_, kKeptIdleMs) * kMatchKeptTimes);
  return room_.state().used_at + (room_.keeps_match() ? for_match : kept_idle_);
}

void RoomServer::expel(Effects& effects, ConnectionId connection, std::string_view error, Milliseconds now) {
  refuse(effects, *find_connection(connection), error);
  effects.closes.push_back(connection);
  std::erase_if(connections_, [&](const Connection& each) { return each.id == connection; });
  broadcast(effects, room_.disconnect(connection, now));
}

Effects RoomServer::wake(Milliseconds now) {
  Effects effects;
  if (now >= erased_at()) {
    for (Connection& each : std::exchange(connections_, {})) {
      refuse(effects, each, error::kNoSuchRoom);
      effects.closes.push_back(each.id);
    }
    effects.erase = true;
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
  Effects effects = wake(now);
  const auto lacks_hello = [&](const Connection& each) { return room_.member_at(each.id) == nullptr; };
  if (std::ranges::count_if(connections_, lacks_hello) > kMaxWithoutHello)
    expel(effects, std::ranges::find_if(connections_, lacks_hello)->id, error::kHelloFirst, now);
  return effects;
}

Effects RoomServer::close(ConnectionId connection, Milliseconds now) {
  std::erase_if(connections_, [&](const Connection& each) { return each.id == connection; });
  Effects effects = wake(now);
  if (!effects.erase) broadcast(effects, room_.disconnect(connection, now));
  return effects;
}

void RoomServer::handle_hello(Effects& effects, Connection& sender, const Request& request,
                              Milliseconds now) {
  const ConnectionId id = sender.id;
  const auto& members = room_.state().members;
  const auto known = std::ranges::find(members, request.token, &Member::token);
  const ConnectionId older = known == members.end() ? kNoConnection : known->connection;
  const Change change = room_.hello(id, request, now);
  if (!change.happened && contains(error::kFinal, change.error)) return expel(effects, id, change.error, now);
  if (!change.error.empty()) refuse(effects, sender, change.error);
  if (!change.happened) return;
  sender.has_history = false;
  if (older != id && find_connection(older) != nullptr) expel(effects, older, error::kReplaced, now);
  broadcast(effects, change);
}

void RoomServer::handle_request(Effects& effects, Connection& sender, const Request& request,
                                const Moment& moment) {
  const Change change = room_.handle(sender.id, request, moment);
  if (!change.error.empty()) return refuse(effects, sender, change.error, request.id);
  if (request.kind == Kind::Order) store(effects);
  if (request.kind != Kind::React) return broadcast(effects, change);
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
  Effects effects = wake(moment.now);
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
  return effects;
}

}  // namespace cartes::room
