#include "room/host.h"

#include <algorithm>

#include "cards/lists.h"
#include "room/stored.h"

namespace cartes::room {

Host::Host(Room room, std::span<const ConnectionId> open, Milliseconds now, Milliseconds kept_idle)
    : room_(std::move(room)), kept_idle_(kept_idle), shelf_(shelf_of(room_)) {
  for (const ConnectionId id : open) lines_.push_back({id});
  for (const Member& member : std::vector(room_.state().members)) {
    if (!contains(open, member.connection) && room_.disconnect(member.connection, now).happened)
      owes_news_ = true;
  }
}

Host::Line* Host::find_line(ConnectionId connection) {
  const auto found = std::ranges::find(lines_, connection, &Line::id);
  return found == lines_.end() ? nullptr : &*found;
}

void Host::store(Orders& orders) {
  orders.store = true;
  if (std::exchange(shelf_, shelf_of(room_)) != shelf_of(room_)) orders.store_earlier_turns = true;
}

// A round's history is most of a state, so a phone gets only the part that it lacks.
void Host::tell(Orders& orders, const Change& change) {
  if (!change.happened) return;
  store(orders);
  const auto& round = room_.state().party.state().rami;
  std::vector<rami::Event> history = round ? round->game.history : std::vector<rami::Event>();
  const auto shared = std::ranges::mismatch(history, told_).in1 - history.begin();
  told_ = std::move(history);
  for (Line& line : lines_) {
    const Member* member = room_.member_at(line.id);
    if (member == nullptr) continue;
    State state = room_.state_for(*member, change);
    auto* update = std::get_if<Update<Rami>>(&state.update);
    if (std::exchange(line.has_history, true) && update != nullptr) {
      update->view.history.erase(update->view.history.begin(), update->view.history.begin() + shared);
      state.history_from = static_cast<int>(shared);
    }
    orders.frames.push_back({line.id, write_frame(state)});
  }
}

void Host::refuse(Orders& orders, Line& line, std::string_view error, RequestId id) {
  line.paid_at += (kRefusalWeight - 1) * kFrameCostMs;
  orders.frames.push_back({line.id, write_frame(Refused{std::string(error), id})});
}

Milliseconds Host::erased_at() const {
  const Milliseconds for_match = std::max(kept_idle_, std::min(kept_idle_, kKeptIdleMs) * kMatchKeptTimes);
  return room_.state().used_at + (room_.keeps_match() ? for_match : kept_idle_);
}

void Host::expel(Orders& orders, ConnectionId connection, std::string_view error, Milliseconds now) {
  refuse(orders, *find_line(connection), error);
  orders.closes.push_back(connection);
  std::erase_if(lines_, [&](const Line& line) { return line.id == connection; });
  tell(orders, room_.disconnect(connection, now));
}

Orders Host::wake(Milliseconds now) {
  Orders orders;
  if (now >= erased_at()) {
    for (Line& line : std::exchange(lines_, {})) {
      refuse(orders, line, error::kNoSuchRoom);
      orders.closes.push_back(line.id);
    }
    orders.erase = true;
    return orders;
  }
  Change change = room_.advance(now);
  change.happened = std::exchange(owes_news_, false) || change.happened;
  tell(orders, change);
  return orders;
}

Milliseconds Host::next_wake() const {
  return std::min(erased_at(), room_.next_advance().value_or(INT64_MAX));
}

Orders Host::open(ConnectionId connection, Milliseconds now) {
  lines_.push_back({connection});
  Orders orders = wake(now);
  const auto is_stranger = [&](const Line& line) { return room_.member_at(line.id) == nullptr; };
  if (std::ranges::count_if(lines_, is_stranger) > kMaxStrangers)
    expel(orders, std::ranges::find_if(lines_, is_stranger)->id, error::kHelloFirst, now);
  return orders;
}

Orders Host::close(ConnectionId connection, Milliseconds now) {
  std::erase_if(lines_, [&](const Line& line) { return line.id == connection; });
  Orders orders = wake(now);
  if (!orders.erase) tell(orders, room_.disconnect(connection, now));
  return orders;
}

void Host::greet(Orders& orders, Line& line, const Request& request, Milliseconds now) {
  const ConnectionId id = line.id;
  const auto& members = room_.state().members;
  const auto known = std::ranges::find(members, request.token, &Member::token);
  const ConnectionId older = known == members.end() ? kNoConnection : known->connection;
  const Change change = room_.hello(id, request, now);
  if (!change.happened && contains(error::kFinal, change.error)) return expel(orders, id, change.error, now);
  if (!change.error.empty()) refuse(orders, line, change.error);
  if (!change.happened) return;
  line.has_history = false;
  if (older != id && find_line(older) != nullptr) expel(orders, older, error::kReplaced, now);
  tell(orders, change);
}

void Host::answer(Orders& orders, Line& line, const Request& request, const Moment& moment) {
  const Change change = room_.handle(line.id, request, moment);
  if (!change.error.empty()) return refuse(orders, line, change.error, request.id);
  if (request.kind == Request::Kind::Order) store(orders);
  if (request.kind != Request::Kind::React) return tell(orders, change);
  if (moment.now - line.reacted_at < kReactionGapMs) return refuse(orders, line, error::kTooSoon, request.id);
  line.reacted_at = moment.now;
  const std::string frame = write_frame(Reacted{room_.member_at(line.id)->chair, request.reaction});
  for (const Line& other : lines_) {
    if (room_.member_at(other.id) != nullptr) orders.frames.push_back({other.id, frame});
  }
}

Orders Host::receive(ConnectionId connection, std::string_view text, const Moment& moment) {
  // The frames that follow one that closed the socket.
  if (find_line(connection) == nullptr) return {};
  Orders orders = wake(moment.now);
  if (orders.erase) return orders;
  Line& line = *find_line(connection);
  line.paid_at = std::max(line.paid_at, moment.now) + kFrameCostMs;
  if (line.paid_at - moment.now > kFrameBurst * kFrameCostMs) {
    expel(orders, connection, error::kTooFast, moment.now);
  } else if (text.size() > kMaxFrameBytes) {
    refuse(orders, line, error::kFrameTooBig);
  } else if (const std::optional<Request> request = read_request(text); !request) {
    refuse(orders, line, error::kBadFrame);
  } else if (request->kind == Request::Kind::Hello) {
    greet(orders, line, *request, moment.now);
  } else {
    answer(orders, line, *request, moment);
  }
  return orders;
}

}  // namespace cartes::room
