#pragma once

#include "referee/rami_link.h"

namespace cartes::screens {

// Gives the referee the time for which the table was really in sight, and sounds the turn's clock.
class TableClock {
 public:
  explicit TableClock(RamiLink& link) : link_(link) {}

  // Call it in every frame. A room's time runs whether or not the table is in sight.
  void pass_time(bool is_in_sight, bool is_in_room);
  // One slice of a computer player's thinking. True if more remains.
  bool think();
  void sound_clock(bool is_audible);
  int clock_ms() const { return clock_ms_; }

 private:
  int lap(bool running);

  RamiLink& link_;
  bool running_ = false;
  int frame_ = 0;
  double time_ = 0;
  // Spent thinking. It counts towards the pause before the move.
  int unspent_ms_ = 0;
  int clock_ms_ = 0;
};

}  // namespace cartes::screens
