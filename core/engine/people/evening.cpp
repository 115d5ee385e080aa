#include "people/evening.h"

#include <algorithm>

#include "people/people.h"

namespace cartes {
namespace {

// No real date reaches the bound, and subtracting two such times cannot overflow.
Seconds bounded(Seconds time) { return std::clamp(time, -kCountLimit, kCountLimit); }

}  // namespace

void Evening::note_move(Seconds now) {
  last_move = bounded(now);
  latest_move = std::max(latest_move, last_move);
}

bool Evening::has_ended(Seconds now) const {
  return bounded(now) - (now >= latest_move ? latest_move : last_move) >= kEveningGap;
}

bool Evening::is_valid() const {
  return last_move == bounded(last_move) && latest_move == bounded(latest_move) && last_move <= latest_move;
}

}  // namespace cartes
