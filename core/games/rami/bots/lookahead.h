#pragma once

#include "rami/bots/planner.h"

namespace cartes::rami {

// Monte Carlo rollouts, to choose among turns that the network rates closely. A rollout deals the hidden
// cards at random, then plays the turn, the opponents' turns and the bot's next turn. The network rates the
// result.
class Lookahead {
 public:
  static constexpr int kTurns = 4;
  // A turn that the network rates this much under the best gets no rollout.
  static constexpr float kMargin = 0.03F;

  // `turns` are at least two, best first, for the player's view after the draw.
  Lookahead(const View& view, const Knowledge& known, const BotConfig& config, std::vector<Candidate> turns,
            Random random);

  // Runs one rollout. Returns true once the choice is made.
  bool step(const View& view, const Knowledge& known, const BotConfig& config);
  const Candidate& choice() const { return trials_.front().turn; }
  int rollouts() const { return rollouts_; }

 private:
  struct Trial {
    Candidate turn;
    Actions moves;
    float sum = 0;
  };

  void finish_sample();

  std::vector<Trial> trials_;
  // The bot's next draw in each sample. Drawing without replacement removes most of the variance.
  Cards draws_;
  std::uint64_t seed_;
  int sample_ = 0;
  std::size_t trial_ = 0;
  int rollouts_ = 0;
};

}  // namespace cartes::rami
