#pragma once

#include <vector>

#include "cards/card.h"

namespace cartes::rami {

enum class GroupKind : std::uint8_t { Meld, NearMeld, Rest };

struct Group {
  GroupKind kind = GroupKind::Rest;
  Cards cards;
};

// Every card of the hand once: the melds that leave the fewest points, then pairs that one card would turn
// into a meld, then the rest. No group is empty.
std::vector<Group> arrange(const Cards& hand);

}  // namespace cartes::rami
