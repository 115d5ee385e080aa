// Links to a referee in the same program.
#include <algorithm>

#include "party/party.h"
#include "party/practice.h"

namespace cartes {
namespace {

template <class G, class Interface>
class LocalLink : public Interface {
 public:
  LocalLink(Party& party, const std::optional<Referee<G>>& referee, WallClock clock)
      : party_(party), referee_(referee), clock_(clock), players_(referee->players) {}

  const std::vector<Player>& players() const override { return players_; }
  const G::View& view() const override { return shown_.view; }
  void send(const G::Action& action) override {
    news_.push_back(party_.submit(shown_.seat, shown_.revision, action, clock_()));
  }

  std::optional<Ruling<G>> receive() override {
    if (news_.empty() || !referee_) return std::nullopt;
    Ruling<G> ruling = std::move(news_.front());
    news_.erase(news_.begin());
    players_ = referee_->players;
    const int seat = seat_after(ruling.events);
    shown_ = referee_->update_for(seat, std::move(ruling.events));
    return Ruling<G>{ruling.refusal, std::move(shown_.events)};
  }

 protected:
  // The seat to show once these events have happened.
  virtual int seat_after(const std::vector<typename G::Event>& events) const = 0;
  void show(int seat) { shown_ = referee_->update_for(seat); }

  Party& party_;
  const std::optional<Referee<G>>& referee_;
  WallClock clock_;
  std::vector<Player> players_;
  Update<G> shown_;
  std::vector<Ruling<G>> news_;
};

// No seat has a secret, so the link simply sits with whoever is to play.
class LocalSecLink : public LocalLink<Sec, SecLink> {
 public:
  LocalSecLink(Party& party, WallClock clock) : LocalLink(party, party.state().sec, clock) { show(player()); }

 private:
  int player() const { return referee_->game.view.player; }
  int seat_after(const std::vector<sec::Event>&) const override { return player(); }
};

class LocalRamiLink : public LocalLink<Rami, RamiLink> {
 public:
  LocalRamiLink(Party& party, WallClock clock)
      : LocalLink(party, party.state().rami, clock), is_shared_(count_people(players_) > 1) {
    show(is_shared_ ? kBystander : first_person(players_));
    // Whoever comes back to the table gets a whole pause to take it in.
    party_.hurry_rami(false);
  }

  std::optional<int> pass_time(int elapsed_ms) override {
    if (!news_.empty()) return 0;
    const bool is_hand_hidden = !players_[view().player].bot && view().player != view().seat;
    if (is_hand_hidden || !referee_) return std::nullopt;
    if (Ruling<Rami> ruling = party_.tick_rami(elapsed_ms * haste(), clock_()); !ruling.events.empty()) {
      news_.push_back(std::move(ruling));
      return 0;
    }
    shown_.view.clock_ms = referee_->game.clock_ms;
    const std::optional<int> wait = referee_->next_tick();
    return wait ? std::optional((*wait + haste() - 1) / haste()) : std::nullopt;
  }

  bool is_thinking() const override {
    return news_.empty() && referee_ && is_computer_to_play(*referee_) && referee_->computers.plan.empty();
  }

  bool is_timed() const override { return referee_ && referee_->timed; }
  void hurry() override { party_.hurry_rami(true); }

  void reorder_hand(const Cards& hand) override {
    party_.reorder_hand(shown_.seat, hand);
    if (rami::without(view().hand, hand) == Cards()) shown_.view.hand = hand;
  }

  bool is_shared() const override { return is_shared_; }

  void show_hand() override {
    if (news_.empty() && !players_[view().player].bot) show(view().player);
  }

  void hide_hand() override {
    if (is_shared_) show(kBystander);
  }

  std::vector<rami::FinalHand> final_hands() const override {
    std::vector<rami::FinalHand> hands = rami::final_hands(referee_->game);
    for (int seat = 0; seat < std::ssize(hands); ++seat) {
      if (!players_[seat].bot) hands[seat].missed_turn = rami::review(referee_->game, seat);
    }
    return hands;
  }

 private:
  // How much faster than the wall's the computer players' time runs.
  int haste() const {
    constexpr std::array kByPace{1, 2, 6};
    return is_computer_to_play(*referee_) ? kByPace.at(static_cast<int>(party_.settings().pace)) : 1;
  }

  int seat_after(const std::vector<rami::Event>& events) const override {
    const bool turn_ended = std::ranges::count(events, rami::EventKind::TurnStarted, &rami::Event::kind) > 0;
    return is_shared_ && turn_ended ? kBystander : shown_.seat;
  }

  bool is_shared_;
};

// A base class, so that the party is built before the link that refers to it.
struct OwnParty {
  Party party;
};

template <class Local>
class PracticeLink : private OwnParty, public Local {
 public:
  explicit PracticeLink(const Party& dealt) : OwnParty{dealt}, Local(party, [] { return Seconds{0}; }) {}
};

}  // namespace

std::unique_ptr<SecLink> Party::join_sec(WallClock clock) {
  return std::make_unique<LocalSecLink>(*this, clock);
}

std::unique_ptr<RamiLink> Party::join_rami(WallClock clock) {
  return std::make_unique<LocalRamiLink>(*this, clock);
}

std::unique_ptr<SecLink> practise_sec(const sec::Options& options, Roster guests, const Cards& first_cards) {
  Party party;
  if (!party.set_sec_options(options) || !party.start_sec_with(std::move(guests), first_cards, 1, 0).ok())
    return nullptr;
  return std::make_unique<PracticeLink<LocalSecLink>>(party);
}

std::unique_ptr<RamiLink> practise_rami(const rami::Setup& setup) {
  std::optional<rami::Game> game = rami::set_up(setup);
  if (!game) return nullptr;
  Roster guests(game->seats.size(), {.bot = rami::Level::Expert});
  guests.front().bot.reset();
  Party party;
  party.start_rami_with(std::move(guests), std::move(*game), setup.seed, 0);
  return std::make_unique<PracticeLink<LocalRamiLink>>(party);
}

}  // namespace cartes
