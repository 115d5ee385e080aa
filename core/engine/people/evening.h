#pragma once

#include <cstdint>

namespace cartes {

// Since 1970, by the phone's clock, which its owner can set.
using Seconds = std::int64_t;

inline constexpr Seconds kEveningGap = 12 * 60 * 60;

// Decides when tonight's totals start again from zero.
struct Evening {
  Seconds last_move = 0;
  Seconds latest_move = 0;  // Later than last_move only after the clock was set backwards.

  void note_move(Seconds now);
  // An evening ends twelve hours after its last move. Setting the clock back and then correcting it does not
  // end the evening.
  bool has_ended(Seconds now) const;
  void restart() { latest_move = last_move; }

  bool is_valid() const;
  bool operator==(const Evening&) const = default;
};

}  // namespace cartes
