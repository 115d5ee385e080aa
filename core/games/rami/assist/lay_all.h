#pragma once

#include "rami/assist/arrange.h"
#include "rami/rules/action.h"

namespace cartes::rami {

// « Tout poser »: the moves that lay the hand's groups, then each loose card that lengthens a meld. They keep
// a card to discard, recover no joker, and leave nothing owed. Empty if the groups are not enough to open.
Actions lay_all(const Position& position, const std::vector<Group>& groups);

}  // namespace cartes::rami
