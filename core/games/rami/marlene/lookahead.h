#pragma once

#include "rami/marlene/dealer.h"
#include "rami/marlene/judge.h"

namespace cartes::rami::marlene {

// What each seat of a round plays for.
using Outlooks = std::vector<Outlook>;
Outlooks outlooks_of(const Weights& weights, const Rules& rules, const ScoreSheet& sheet, int players);

// Plays out several ways to finish a turn, on the same deals, so that luck cancels out between them. A
// playout deals the hidden cards, then plays that turn, the rivals' turns and the player's next, which the
// network rates.
class Lookahead {
 public:
  struct Trial {
    Candidate turn;
    // Over the deals so far: its value less the first trial's, and the square of that.
    float gain = 0;
    float squares = 0;
  };

  // `round` is at the player's turn, after the draw. `outlooks` must outlive this.
  Lookahead(const Playout& round, const Outlooks& outlooks, Scratch<Candidate> turns, std::uint64_t seed);

  // Plays out one more deal, for each trial left.
  void play_deal();
  int deals() const { return deals_; }
  int playouts() const { return playouts_; }
  const std::vector<Trial>& trials() const { return trials_; }
  // How much better than the first a trial is, by the network and the playouts together, and the standard
  // error.
  float advantage(const Trial& trial) const;
  float error(const Trial& trial) const;
  // The first stays, since the others are measured against it.
  void drop_hopeless();
  const Candidate& best() const;

 private:
  float play_out(Playout round, const Line& line, Card next_draw, Random random) const;

  Playout round_;
  const Outlooks* outlooks_;
  Dealer dealer_;
  std::vector<Trial> trials_;
  // The player's next draw in each deal. Going through them all removes most of the variance.
  Cards draws_;
  Random random_;
  float network_error_;
  int deals_ = 0;
  int playouts_ = 0;
};

}  // namespace cartes::rami::marlene
