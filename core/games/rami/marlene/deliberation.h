#pragma once

#include "rami/marlene/lookahead.h"

namespace cartes::rami::marlene {

struct Effort {
  // The most playouts for a turn between two players. With more rivals, each takes longer, so there are
  // fewer.
  int playouts = 200;
  // She then lays all that she can, as she advises against the lower levels.
  bool lays_at_once = false;
};

// One of Marlène's decisions, a step at a time: whether to take the discard, or how to finish the turn.
class Deliberation {
 public:
  // Only what the round's player knows is read. Before the draw, both piles must be open to them.
  Deliberation(Playout round, Outlooks outlooks, const Effort& effort, std::uint64_t seed);
  Deliberation(const Deliberation&) = delete;
  Deliberation& operator=(const Deliberation&) = delete;

  // Returns how many turns it planned, real or simulated.
  int step();
  bool is_done() const { return is_done_; }

  // Before the draw: whether to take, and by how much that beats drawing.
  bool takes() const { return turn_.has_value() && margin_ > 0; }
  float margin() const { return margin_; }
  // The turn chosen; before the draw, the one that a take would lead to. Nothing if the planner finds none.
  const std::optional<Candidate>& turn() const { return turn_; }
  // After the draw: the turns that the network rated well within its noise, its favourite first.
  const Scratch<Candidate>& close_turns() const { return close_turns_; }
  float noise() const { return outlook().stakes.noise; }
  int playouts() const { return lookahead_ ? lookahead_->playouts() : 0; }

 private:
  const Outlook& outlook() const { return outlooks_[round_.player()]; }
  void weigh_take();
  void plan();
  void look_ahead();

  Playout round_;
  Outlooks outlooks_;
  Effort effort_;
  std::uint64_t seed_;
  bool is_done_ = false;
  std::optional<Candidate> turn_;
  Scratch<Candidate> close_turns_;
  std::optional<Lookahead> lookahead_;
  float margin_ = 0;
};

}  // namespace cartes::rami::marlene
