#pragma once

#include <cstdint>

#include "evening/ledger.h"

namespace cartes {

// Since 1970, by the phone's clock, which its owner can set.
using Seconds = std::int64_t;

inline constexpr Seconds kEveningGap = 12 * 60 * 60;

struct Evening {
  Ledger sec;
  Ledger rami;
  Seconds last_move = 0;
  Seconds latest_move = 0;  // Later than last_move only after the clock was set backwards.

  bool operator==(const Evening&) const = default;
};

void note_move(Evening& evening, Seconds now);
// Twelve hours after the last move. A clock set backwards, then right again, ends nothing.
bool has_ended(const Evening& evening, Seconds now);
bool is_valid(const Evening& evening);

}  // namespace cartes
