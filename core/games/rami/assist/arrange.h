#pragma once

#include <vector>

#include "rami/rules/position.h"

// The melds that a hand holds. Until the player has opened, those that make an opening are preferred.
namespace cartes::rami {

enum class GroupKind : std::uint8_t { Meld, Rest };

struct Group {
  GroupKind kind = GroupKind::Rest;
  // A meld's cards are as it would be laid, which may not be their order in the hand.
  Cards cards;
};

// Sorts the hand: first the melds that leave the fewest points, then the other cards as `sort` orders them.
Cards melds_first(const Position& position, Cards (*sort)(Cards));
// Splits the hand into melds and the cards between them, without reordering it.
std::vector<Group> groups_in_order(const Position& position);
// What has been laid of an opening, and these groups on top.
Opening opening_with(const Position& position, const std::vector<Group>& groups);
// The hand with its melds first and the other cards left in order, if that shows better melds than now.
std::optional<Cards> regrouped(const Position& position);
// The same, for a hand that its player has arranged: each meld gathers where its first card lies.
std::optional<Cards> regrouped_in_place(const Position& position);
// Whether the hand holds better melds with that card than without.
bool improves_melds(const Position& position, Card card);

}  // namespace cartes::rami
