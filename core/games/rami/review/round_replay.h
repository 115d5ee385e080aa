#pragma once

#include "rami/review/final_hands.h"

namespace cartes::rami {

// A finished round, turn by turn and with every hand, worked out backwards from what its end showed. It goes
// back as far as that allows, which is to the deal unless an older release began the round.
class Replay {
 public:
  // How things stood between two turns.
  struct Moment {
    std::vector<Cards> hands;
    View shown;  // a spectator's, with no history
    std::size_t events = 0;
  };

  struct Turn {
    int seat = 0;
    int number = 0;  // turns finished before it
    Actions moves;
    std::optional<Card> drawn;  // from the stock
    bool reshuffles = false;
    bool timed_out = false;
  };

  // `end` is any view of the round once it is over. With no `hands` to show, the replay has no turn.
  Replay(const View& end, const std::vector<FinalHand>& hands);

  std::span<const Turn> turns() const { return turns_; }
  int turn_count() const { return static_cast<int>(turns_.size()); }
  // `turn` is an index in `turns`, or their count for the end.
  const Moment& before(int turn) const { return moments_[turn]; }
  std::vector<Event> history_before(int turn) const;
  // What that seat could see.
  View view_before(int turn, int seat) const;
  // The player's view once they had drawn or taken. Nothing if they did neither.
  std::optional<View> view_after_pick_up(int turn) const;
  // How things would have stood after other moves in that turn. It stops at a draw whose card nobody saw.
  Moment after_playing(int turn, const Actions& moves) const;
  const std::vector<int>& scores() const { return scores_; }

 private:
  std::vector<Event> history_;
  std::vector<Moment> moments_;
  std::vector<Turn> turns_;
  std::vector<int> scores_;
};

}  // namespace cartes::rami
