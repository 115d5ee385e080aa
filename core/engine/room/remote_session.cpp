#include "room/remote_session.h"

#include "cards/lists.h"
#include "people/names.h"

namespace cartes::room {
namespace {

// Each state holds a whole view, so a screen that is not looking loses only animations.
constexpr std::size_t kNewsKept = 16;

Cards* hand_in(Snapshot& snapshot) {
  return snapshot.update.view.empty() ? nullptr : snapshot.table.game->hand_in(snapshot.update.view);
}

}  // namespace

RemoteSession::RemoteSession(Request hello, Sender send, Outbox unanswered)
    : hello_(std::move(hello)), send_(std::move(send)), outbox_(std::move(unanswered)) {
  // Whoever comes back to a room no longer means to leave it, or to erase it.
  std::erase_if(outbox_.entries, [](const Outbox::Entry& entry) {
    return entry.request.kind == Kind::Leave || entry.request.kind == Kind::Erase;
  });
  if (hello_.watch && outbox_.hello && outbox_.hello->token == hello_.token) hello_ = *outbox_.hello;
  outbox_.hello = hello_.watch ? std::nullopt : std::optional(hello_);
}

void RemoteSession::opened() {
  is_online_ = false;
  sent_id_ = 0;
  send_(write_frame(hello_));
}

void RemoteSession::enqueue(Request request) {
  if (request.kind == Kind::React || request.kind == Kind::Order || request.kind == Kind::InSight) {
    if (is_online_) send_(write_frame(request));
    return;
  }
  if (request.kind == Kind::Sit) request.drunk = hello_.drunk;
  outbox_.add(std::move(request), state_ ? state_->table.deal : 0);
  send_next();
}

bool RemoteSession::ask(const Request& request) {
  enqueue(request);
  return true;
}

void RemoteSession::send_next() {
  if (!is_online_ || outbox_.entries.empty()) return;
  Request& request = outbox_.entries.front().request;
  if (request.id == 0) request.id = std::max(last_id_, state_->accepted) + 1;
  last_id_ = request.id;
  if (std::exchange(sent_id_, request.id) != request.id) send_(write_frame(request));
}

void RemoteSession::set_drunk(int sips) {
  if (std::exchange(hello_.drunk, sips) < sips && is_online_) send_(write_frame(hello_));
}

void RemoteSession::set_rules(const TableRules& rules) {
  ask({.kind = Kind::SetRules, .rules = write_rules(*state_->table.game, rules)});
}

void RemoteSession::note_end_seen() {
  if (!table().is_end_unseen) return;
  const int deal = table().deal;
  (table().is_behind ? previous_ : state_)->table.is_end_unseen = false;
  enqueue({.kind = Kind::Read, .deal = deal});
}

Arrival RemoteSession::arrival(std::string_view name) const { return {clean_name(name)}; }

bool RemoteSession::join(std::string_view name, std::optional<bool> abstains) {
  return ask({.kind = Kind::Add, .name = std::string(name), .abstains = abstains.value_or(false)});
}

TableView RemoteSession::expected_table() const {
  TableView table = state_->table;
  for (const auto& [request, deal] : outbox_.entries) {
    if (request.kind == Kind::SetRules)
      table.rules = read_rules(*table.game, request.rules).value_or(table.rules);
    if (request.kind == Kind::Read && request.deal == table.deal) table.is_end_unseen = false;
    for (Chair& chair : table.chairs) {
      if (request.kind == Kind::Abstain &&
          chair.chair == (request.chair == kNoChair ? table.you : request.chair))
        chair.abstains = request.abstains;
    }
  }
  return table;
}

// Gives a view the start of its history, and the player's own order.
void RemoteSession::complete(State& state) {
  if (state.update.view.empty() || !state_ || state_->update.view.empty()) return;
  state.table.game->restore_history(state.update.view, state_->update.view, state.history_from);
  Cards* hand = hand_in(state);
  if (hand == nullptr) return;
  if (!std::ranges::is_permutation(*hand, order_)) {
    if (!outbox_.holds(Kind::Move)) order_.clear();
  } else if (*hand != order_) {
    *hand = order_;
    enqueue({.kind = Kind::Order, .hand = order_});
  }
}

void RemoteSession::take_state(State state) {
  is_online_ = true;
  // Whoever loses their chair, or gives it up, must not take another just by reconnecting.
  hello_.watch = true;
  hello_.key.clear();
  is_knocking_ = false;
  outage_.clear();
  if (state.book) book_ = *std::exchange(state.book, std::nullopt);
  outbox_.hello.reset();
  for (const Kind kind : outbox_.settle(state)) {
    has_lost_move_ = has_lost_move_ || kind == Kind::Move;
    if (kind != Kind::Move) refusal_ = error::kNoGame;
  }
  complete(state);
  if (state_ && state_->table.deal != state.table.deal) {
    news_.clear();
    const bool has_ended = !state_->table.seats.empty() && !state_->table.is_playing;
    previous_ = has_ended ? std::move(state_) : std::nullopt;
  }
  for (State& last : std::exchange(state.last_round, {})) previous_ = std::move(last);
  if (previous_) previous_->table.is_behind = true;
  if (news_.size() == kNewsKept) news_.pop_front();
  news_.push_back({{}, state});
  state_ = std::move(state);
  state_at_ = now_;
  send_next();
}

void RemoteSession::take_refused(const Refused& refused) {
  if (contains(error::kFinal, refused.error)) {
    ending_ = refused.error;
    is_online_ = false;
    return;
  }
  if (contains(error::kOutages, refused.error)) outage_ = refused.error;
  is_knocking_ = is_knocking_ || refused.error == error::kLeaderMustAgree;
  // A frame that the room could not read has no id in its refusal.
  const bool is_unread = refused.error == error::kBadFrame || refused.error == error::kFrameTooBig;
  const Request* first = outbox_.entries.empty() ? nullptr : &outbox_.entries.front().request;
  if (!is_online_ || first == nullptr || (first->id != refused.id && !is_unread)) {
    if (refused.error == error::kRoomFull || refused.error == error::kRemoved) refusal_ = refused.error;
    return;
  }
  if (first->kind == Kind::Move) {
    has_lost_move_ = true;
    // A screen checks the rules before it sends a move, so a refusal means that the game moved on.
    news_.push_back({error::kStaleRevision});
  } else if (first->kind != Kind::Report && first->kind != Kind::Read &&
             refused.error != error::kAlreadyPlayed) {
    refusal_ = refused.error;
  }
  outbox_.entries.erase(outbox_.entries.begin());
  send_next();
}

std::string RemoteSession::receive(std::string_view frame) {
  ServerMessage message = read_server_message(frame).value_or(Refused{std::string(error::kUpdateNeeded)});
  if (auto* state = std::get_if<State>(&message)) take_state(std::move(*state));
  if (const auto* refused = std::get_if<Refused>(&message)) take_refused(*refused);
  if (const auto* reacted = std::get_if<Reacted>(&message)) reactions_.push_back(*reacted);
  const auto* missing = std::get_if<MissingGame>(&message);
  return missing != nullptr ? missing->id : "";
}

bool RemoteSession::is_current(const Snapshot& shown) const {
  return state_->table.deal == shown.table.deal && !state_->table.seats.empty();
}

Snapshot RemoteSession::follow() {
  if (table().is_behind) return *previous_;
  news_.clear();
  return *state_;
}

std::optional<News> RemoteSession::next_news(const Snapshot& shown) {
  // The next match has begun, and this screen has yet to see its own end.
  if (previous_ && previous_->table.deal == shown.table.deal && shown.table.is_playing)
    return News{{}, *previous_};
  if (!is_current(shown) || news_.empty()) return std::nullopt;
  News news = std::move(news_.front());
  news_.pop_front();
  if (!news.refusal.empty())
    news.snapshot = {{shown.update.revision, shown.update.seat, shown.update.view}, shown.table};
  return news;
}

void RemoteSession::send(const Snapshot& shown, int seat, std::string move) {
  if (is_current(shown) && !outbox_.holds(Kind::Move))
    enqueue({.kind = Kind::Move, .revision = shown.update.revision, .move = std::move(move), .seat = seat});
}

bool RemoteSession::is_sending(const Snapshot& shown) const {
  return is_current(shown) && outbox_.holds(Kind::Move);
}

// The room keeps the time, in sight or not. This only counts down from what it last said.
std::optional<int> RemoteSession::pass_time(Snapshot& shown, int) {
  const TableView& table = shown.table;
  if (!is_current(shown) || !news_.empty() || !table.is_playing || !table.is_timed || table.is_paused)
    return std::nullopt;
  const Milliseconds told = *table.game->clock_in(state_->update.view);
  const int left = static_cast<int>(std::max<Milliseconds>(0, told - (now_ - state_at_)));
  *table.game->clock_in(shown.update.view) = left;
  return left > 0 ? std::optional((left - 1) % 1000 + 1) : std::nullopt;
}

void RemoteSession::reorder_hand(const Snapshot& shown, const Cards& hand) {
  if (hand.empty() || !is_current(shown)) return;
  order_ = hand;
  Cards* held = hand_in(*state_);
  if (held == nullptr || *held == hand || !std::ranges::is_permutation(*held, hand)) return;
  *held = hand;
  enqueue({.kind = Kind::Order, .hand = hand});
}

}  // namespace cartes::room
