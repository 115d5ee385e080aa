#pragma once

#include <vector>

#include "cards/card.h"
#include "rami/rules/rules.h"

namespace cartes::rami {

enum class GroupKind : std::uint8_t { Meld, Rest };

struct Group {
  GroupKind kind = GroupKind::Rest;
  Cards cards;
};

// The melds that leave the fewest points, then the other cards in the order that `sort` gives them.
Cards melds_first(const Cards& hand, const Rules& rules, Cards (*sort)(Cards));
// Cuts a hand, as its player has ordered it, into melds and the cards between them. It melds as many as it
// can.
std::vector<Group> groups_in_order(const Cards& hand, const Rules& rules);

}  // namespace cartes::rami
