#pragma once

#include "games/rami/table/layout.h"

namespace cartes::screens {

// The pass-and-play screen, which hides the hand on a shared phone. So that no stray tap opens it, its button
// is away from those that end a turn, and stays disabled until the screen has been left untouched for a
// moment.
class Curtain {
 public:
  enum class Reason : std::uint8_t { NewTurn, TimedOut, Asked };

  void lower(Reason reason);
  // Sets the text that is shown after a time-out.
  void explain(std::string words);
  bool covers_melds() const { return reason_ == Reason::TimedOut; }
  // Returns true when the player asks to see the hand.
  bool draw(const TableLayout& layout, const Player& player);

 private:
  Reason reason_ = Reason::NewTurn;
  double ready_at_ = 0;
  std::string explanation_;
};

}  // namespace cartes::screens
