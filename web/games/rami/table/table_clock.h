#pragma once

#include "rami/module.h"

namespace cartes::screens {

// Tells the referee how long the table has been visible, and plays the turn clock's warning sounds.
class TableClock {
 public:
  explicit TableClock(rami::Link& link) : link_(link) {}

  // Call this in every frame. A match that cannot pause runs even while it is hidden.
  void pass_time(bool is_visible);
  // Runs one slice of a bot's search. Returns true if more remains.
  bool think();
  void sound_clock(bool is_audible);
  int clock_ms() const { return clock_ms_; }

 private:
  int take_elapsed_ms(bool running);

  rami::Link& link_;
  bool running_ = false;
  int frame_ = 0;
  double time_ = 0;
  // The time that a bot has spent searching. It counts towards the pause before its move.
  int unspent_ms_ = 0;
  int clock_ms_ = 0;
};

}  // namespace cartes::screens
