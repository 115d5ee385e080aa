#pragma once

#include "cards/lists.h"
#include "table/session.h"

namespace cartes {

// One screen's way to the match on show. It keeps what that screen has been told so far.
class LinkBase {
 public:
  explicit LinkBase(SessionPtr session) : session_(std::move(session)) { show(session_->follow()); }

  const SessionPtr& session() const { return session_; }
  const std::vector<Player>& players() const { return players_; }
  Presence presence(int seat) const {
    return has_index(players_, seat) ? shown_.table.seats[seat].presence : Presence::Here;
  }
  // The move that was sent has no answer yet. Another would be ignored.
  bool is_sending() const { return session_->is_sending(shown_); }

  // Time has passed with the table in sight. Returns the milliseconds until this must be called again.
  std::optional<int> pass_time(int elapsed_ms) { return session_->pass_time(shown_, elapsed_ms); }
  bool is_timed() const { return shown_.table.is_timed; }
  // A computer player on this device has yet to decide. Each `pass_time` then thinks one slice, and no more.
  bool is_thinking() const { return session_->is_thinking(); }
  // Shortens the computer players' pauses, until a person's turn.
  void hurry() { session_->hurry(); }

  // The order of a hand is no move, so it may change at any time.
  void reorder_hand(const Cards& hand) {
    session_->reorder_hand(shown_, hand);
    Cards* held = shown_.table.game->hand_in(shown_.update.view);
    if (held != nullptr && std::ranges::is_permutation(*held, hand)) *held = hand;
  }
  // On a shared device the view is a spectator's from the end of a turn until `show_hand`, and the clock
  // waits.
  bool is_shared() const { return cartes::is_shared(shown_.table); }
  void show_hand() { session_->show_hand(shown_); }
  void hide_hand() { session_->hide_hand(shown_); }

 protected:
  void show(Snapshot snapshot) {
    shown_ = std::move(snapshot);
    players_.assign(shown_.table.seats.begin(), shown_.table.seats.end());
  }

  SessionPtr session_;
  Snapshot shown_;

 private:
  std::vector<Player> players_;
};

// `G` names a game's View, Action and Event, and says which seat plays an action.
template <class G>
class Link : public LinkBase {
 public:
  struct Received {
    std::string_view refusal;
    std::vector<typename G::Event> events;
  };

  using LinkBase::LinkBase;

  // As of the last news received.
  const G::View& view() const { return shown_.update.view.template as<typename G::View>(); }
  // A move made on `view()`. Its answer comes through `receive`.
  void send(const G::Action& action) {
    session_->send(shown_, G::seat_to_play(view(), action), to_text(action));
  }

  // The next news, if there is any. It brings `view()` up to date.
  std::optional<Received> receive() {
    std::optional<News> news = session_->next_news(shown_);
    if (!news) return std::nullopt;
    Received received{news->refusal};
    for (const Data& event : news->snapshot.update.events)
      received.events.push_back(event.template as<typename G::Event>());
    show(std::move(news->snapshot));
    return received;
  }

  // Empty until the round is over.
  auto final_hands() const { return session_->final_hands(shown_).template as<typename G::FinalHands>(); }
};

}  // namespace cartes
