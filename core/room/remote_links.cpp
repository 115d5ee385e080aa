// Links to a referee in a room.
#include <algorithm>

#include "cards/lists.h"
#include "room/client.h"
#include "wire/moves.h"

namespace cartes::room {

template <class G, class Interface>
class RemoteLink : public Interface {
 public:
  RemoteLink(Client& client, const State& state) : client_(client), deal_(state.hall.deal) {
    show(state);
    if (is_current()) client.news_.clear();
  }

  const std::vector<Player>& players() const override { return players_; }
  const G::View& view() const override { return shown_.view; }
  bool is_sending() const override { return is_current() && client_.outbox_.holds(Request::Kind::Move); }

  void send(const G::Action& action) override {
    if (is_current()) client_.send_move(shown_.revision, view().player, wire::write_move(action));
  }

  std::optional<Ruling<G>> receive() override {
    // The next game has begun, and this screen has yet to see its own end.
    if (const State* end = client_.previous();
        end != nullptr && end->hall.deal == deal_ && hall_.is_under_way) {
      show(*end);
      return Ruling<G>{std::nullopt, std::move(shown_.events)};
    }
    if (!is_current() || client_.news_.empty()) return std::nullopt;
    Client::News news = std::move(client_.news_.front());
    client_.news_.pop_front();
    // The screen checks the rules before it sends a move, so a refusal means that the game moved on.
    if (news.refuses_move) return Ruling<G>{Foul::StaleRevision};
    show(std::move(news.state));
    return Ruling<G>{std::nullopt, std::move(shown_.events)};
  }

  Presence presence(int seat) const override {
    return has_index(hall_.table, seat) ? hall_.table[seat].presence : Presence::Here;
  }

 protected:
  bool is_current() const { return client_.hall()->deal == deal_ && !client_.hall()->table.empty(); }

  void show(State state) {
    shown_ = std::get<Update<G>>(std::move(state.update));
    hall_ = std::move(state.hall);
    players_.resize(hall_.table.size());
    std::ranges::transform(hall_.table, players_.begin(), &Chair::player);
  }

  Client& client_;
  int deal_;
  Update<G> shown_;
  Hall hall_;
  std::vector<Player> players_;
};

class RemoteRamiLink : public RemoteLink<Rami, RamiLink> {
 public:
  using RemoteLink::RemoteLink;

  // The room keeps the time, in sight or not. This only counts down from what it last said.
  std::optional<int> pass_time(int) override {
    if (!is_current() || !client_.news_.empty() || !hall_.is_under_way || !hall_.is_timed || hall_.is_paused)
      return std::nullopt;
    const Presence player = presence(view().player);
    if (player == Presence::Computer || player == Presence::StandIn) return std::nullopt;
    const int told = std::get<Update<Rami>>(client_.state_->update).view.clock_ms;
    const int left = static_cast<int>(std::max<Milliseconds>(0, told - (client_.now_ - client_.state_at_)));
    shown_.view.clock_ms = left;
    return left > 0 ? std::optional((left - 1) % 1000 + 1) : std::nullopt;
  }

  bool is_timed() const override { return hall_.is_timed; }
  void hurry() override {}

  void reorder_hand(const Cards& hand) override {
    if (hand.empty() || !is_current()) return;
    client_.send_order(hand);
    if (rami::without(view().hand, hand) == Cards()) shown_.view.hand = hand;
  }

  bool is_shared() const override { return false; }
  void show_hand() override {}
  void hide_hand() override {}
  std::vector<rami::FinalHand> final_hands() const override { return hall_.hands; }
};

std::unique_ptr<SecLink> Client::join_sec(const State& state) {
  return std::make_unique<RemoteLink<Sec, SecLink>>(*this, state);
}

std::unique_ptr<RamiLink> Client::join_rami(const State& state) {
  return std::make_unique<RemoteRamiLink>(*this, state);
}

}  // namespace cartes::room
