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

// Sorts a hand: first the melds that leave the fewest points, then the other cards as `sort` orders them.
Cards melds_first(const Cards& hand, const Rules& rules, Cards (*sort)(Cards));
// Splits a hand into melds and the cards between them, without reordering it. It melds as many cards as it
// can.
std::vector<Group> groups_in_order(const Cards& hand, const Rules& rules);

}  // namespace cartes::rami
