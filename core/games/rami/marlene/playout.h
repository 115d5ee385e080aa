#pragma once

#include "rami/bots/knowledge.h"
#include "rami/solver/line.h"

namespace cartes::rami::marlene {

struct BitHand {
  CardMultiset naturals;
  int jokers = 0;

  void add(Card card) {
    if (card.is_joker()) {
      ++jokers;
    } else {
      naturals.add(mask_of(card));
    }
  }
  int size() const { return naturals.size() + jokers; }
};

using Hands = std::array<BitHand, kMaxPlayers>;
using Scores = std::array<int, kMaxPlayers>;

// A round on bit sets, which plays a whole turn at a time and checks nothing. The search and the trainer play
// on it, and a test holds it to the real rules.
class Playout {
 public:
  // `view` is the player's. Until `deal`, the other hands and the stock are empty.
  explicit Playout(const View& view);
  // The player keeps their own hand. `stock` has its top last.
  void deal(const Hands& hands, std::span<const Card> stock);

  // These two are the player's.
  const BitPosition& position() const { return position_; }
  const Knowledge& known() const { return known_; }
  int player() const { return known_.seat; }
  bool has_drawn() const { return phase_ == Phase::Play; }
  bool is_over() const { return phase_ == Phase::Over; }
  const BitHand& hand_of(int seat) const { return hands_[seat]; }

  // The top discard, if the rules let the player take it.
  std::optional<Card> on_offer() const;
  bool can_draw() const { return !stock_.empty() || pile_.size() > 1; }
  void put_on_stock(Card card) { stock_.push_back(card); }
  void draw(Random& random);
  void take();
  // Plays the rest of the turn.
  void play(const Line& line);
  // For a player who cannot draw.
  void pass() { end_turn(0); }

  // These two need a round that is over.
  Scores scores() const;
  float win_share(int seat) const;

 private:
  void pick_up(Card card, bool is_from_pile);
  void end_turn(CardMask discard);
  void turn_to(int seat);
  int points_in(int seat) const;

  Rules rules_;
  int highest_opening_;
  Phase phase_;
  BitPosition position_;
  Knowledge known_;
  Hands hands_;
  // The cards that are neither on the table nor in the discard pile.
  BitHand face_down_{{kAllCards, kAllCards}};
  Scratch<Card> stock_;
  Scratch<Card> pile_;
  bool is_dry_ = false;
};

}  // namespace cartes::rami::marlene
