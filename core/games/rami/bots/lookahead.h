#pragma once

#include "rami/bots/planner.h"

namespace cartes::rami {

// Chooses among turns that the network rates closely. It deals the hidden cards at random, plays each turn,
// the opponents' answers and its own next turn, and lets the network judge what that leaves.
class Lookahead {
 public:
  static constexpr int kTurns = 4;
  // A turn that the network rates this much under the best is not played out.
  static constexpr float kMargin = 0.03F;

  // `turns` are at least two, best first, for the player's view after the draw.
  Lookahead(const View& view, const Knowledge& known, const BotConfig& config, std::vector<Candidate> turns,
            Random random);

  // Plays one turn out on one deal. True once the choice is made.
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
  // The next draw of each sample. Going through the unseen cards removes most of the luck.
  Cards draws_;
  std::uint64_t seed_;
  int sample_ = 0;
  std::size_t trial_ = 0;
  int rollouts_ = 0;
};

}  // namespace cartes::rami
