#pragma once

#include "rami/bots/features.h"

namespace cartes::rami {

inline constexpr std::size_t kMostGroupings = 24;

struct ShortlistRequest {
  std::size_t size = 12;
  // A hand that has a first meld gets only the groupings that include one, since the others cannot be laid.
  bool opens_at_once = false;
  // Each grouping keeps at least one loose card.
  bool has_discard = true;
};

// Returns the few groupings of a hand that leave the fewest loose cards. None has a meld marked as laid.
Scratch<Grouping> shortlist(const BitPosition& position, const Placements& placements,
                            const ShortlistRequest& request);

}  // namespace cartes::rami
