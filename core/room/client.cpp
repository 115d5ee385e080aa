#include "room/client.h"

#include "cards/lists.h"

namespace cartes::room {
namespace {

// Each state holds a whole view, so a screen that is not looking loses only animations.
constexpr std::size_t kNewsKept = 16;

}  // namespace

using enum Request::Kind;

Client::Client(Request hello, Sender send, Outbox unanswered)
    : hello_(std::move(hello)), send_(std::move(send)), outbox_(std::move(unanswered)) {
  // Whoever comes back to a room no longer means to leave it.
  std::erase_if(outbox_.entries, [](const Outbox::Entry& entry) { return entry.request.kind == Leave; });
  if (hello_.watch && outbox_.hello && outbox_.hello->token == hello_.token) hello_ = *outbox_.hello;
  outbox_.hello = hello_.watch ? std::nullopt : std::optional(hello_);
}

void Client::opened() {
  is_online_ = false;
  sent_id_ = 0;
  send_(write_frame(hello_));
}

void Client::ask(Request request) {
  if (request.kind == React || request.kind == Order) {
    if (is_online_) send_(write_frame(request));
    return;
  }
  if (request.kind == Sit) request.drunk = hello_.drunk;
  outbox_.add(std::move(request), state_ ? state_->hall.deal : 0);
  send_next();
}

void Client::send_next() {
  if (!is_online_ || outbox_.entries.empty()) return;
  Request& request = outbox_.entries.front().request;
  if (request.id == 0) request.id = std::max(last_id_, state_->accepted) + 1;
  last_id_ = request.id;
  if (std::exchange(sent_id_, request.id) != request.id) send_(write_frame(request));
}

void Client::set_drunk(int sips) {
  if (std::exchange(hello_.drunk, sips) < sips && is_online_) send_(write_frame(hello_));
}

Hall Client::expected_hall() const {
  Hall hall = state_->hall;
  for (const auto& [request, deal] : outbox_.entries) {
    if (request.kind == SetRules) hall.rules = request.rules;
    for (Chair& chair : hall.chairs) {
      if (request.kind == Abstain &&
          chair.player.id == (request.chair == kNoChair ? hall.you : request.chair))
        chair.player.abstains = request.abstains;
    }
  }
  return hall;
}

void Client::send_move(Revision seen, int seat, std::string move) {
  if (!outbox_.holds(Move)) ask({.kind = Move, .revision = seen, .move = std::move(move), .seat = seat});
}

void Client::send_order(const Cards& hand) {
  order_ = hand;
  auto* update = std::get_if<Update<Rami>>(&state_->update);
  if (update == nullptr || update->view.hand == hand || rami::without(update->view.hand, hand) != Cards())
    return;
  update->view.hand = hand;
  ask({.kind = Order, .hand = hand});
}

// Gives a Rami view the start of its history, and the player's own order.
void Client::complete(State& state) {
  auto* update = std::get_if<Update<Rami>>(&state.update);
  const auto* before = state_ ? std::get_if<Update<Rami>>(&state_->update) : nullptr;
  if (update == nullptr || before == nullptr) return;
  rami::View& view = update->view;
  const auto& known = before->view.history;
  const auto kept = std::clamp<std::ptrdiff_t>(state.history_from, 0, std::ssize(known));
  view.history.insert(view.history.begin(), known.begin(), known.begin() + kept);

  if (rami::without(view.hand, order_) != Cards()) {
    if (!outbox_.holds(Move)) order_.clear();
  } else if (view.hand != order_) {
    view.hand = order_;
    ask({.kind = Order, .hand = order_});
  }
}

void Client::take_state(State state) {
  is_online_ = true;
  // Whoever loses their chair, or gives it up, must not take another just by reconnecting.
  hello_.watch = true;
  outbox_.hello.reset();
  for (const Request::Kind kind : outbox_.settle(state)) {
    has_lost_move_ = has_lost_move_ || kind == Move;
    if (kind != Move) refusal_ = error::kNoGame;
  }
  complete(state);
  if (state_ && state_->hall.deal != state.hall.deal) {
    news_.clear();
    const bool has_ended = !state_->hall.table.empty() && !state_->hall.is_under_way;
    previous_ = has_ended ? std::move(state_) : std::nullopt;
  }
  if (news_.size() == kNewsKept) news_.pop_front();
  news_.push_back({state});
  state_ = std::move(state);
  state_at_ = now_;
  send_next();
}

void Client::take_refused(const Refused& refused) {
  if (contains(error::kFinal, refused.error)) {
    ending_ = refused.error;
    is_online_ = false;
    return;
  }
  // A frame that the room could not read has no id in its refusal.
  const bool is_unread = refused.error == error::kBadFrame || refused.error == error::kFrameTooBig;
  const Request* first = outbox_.entries.empty() ? nullptr : &outbox_.entries.front().request;
  if (!is_online_ || first == nullptr || (first->id != refused.id && !is_unread)) {
    if (refused.error == error::kRoomFull || refused.error == error::kRemoved) refusal_ = refused.error;
    return;
  }
  if (first->kind == Move) {
    has_lost_move_ = true;
    news_.push_back({*state_, true});
  } else if (first->kind != Report) {
    refusal_ = refused.error;
  }
  outbox_.entries.erase(outbox_.entries.begin());
  send_next();
}

void Client::receive(std::string_view frame) {
  std::optional<Told> told = read_told(frame);
  if (!told) return take_refused({std::string(error::kUpdateNeeded)});
  if (auto* state = std::get_if<State>(&*told)) take_state(std::move(*state));
  if (const auto* refused = std::get_if<Refused>(&*told)) take_refused(*refused);
  if (const auto* reacted = std::get_if<Reacted>(&*told)) reactions_.push_back(*reacted);
}

}  // namespace cartes::room
