#pragma once

#include "games/rami/table/layout.h"

namespace cartes::screens {

// Hides the hand on a shared phone. No stray tap lifts it: its button is away from those that end a turn,
// and waits for the screen to be left alone.
class Curtain {
 public:
  enum class Reason : std::uint8_t { NewTurn, TimedOut, Asked };

  void lower(Reason reason);
  // What it says after a time-out.
  void explain(std::string words);
  bool covers_melds() const { return reason_ == Reason::TimedOut; }
  // True when the player lifts it.
  bool draw(const TableLayout& layout, const Player& player);

 private:
  Reason reason_ = Reason::NewTurn;
  double ready_at_ = 0;
  std::string explanation_;
};

}  // namespace cartes::screens
