#pragma once

#include "rami/solver/opening.h"

// Two rules can leave a line with no legal order, depending on where its spare jokers go:
// - Under LayOff::NextTurn, the turn of the opening lays whole melds, and a joker can spoil the pure run.
// - Under OwedJoker::NewMeld, the order that owes least is the opening, the swaps, the other new melds, then
//   the extensions. So those other melds must hold every recovered joker.
// In this file, `table` is the position's table as a line leaves it, with the new melds at its end.
namespace cartes::rami {

// What the opening may use of the new melds, so that the others still take the owed jokers.
JokerBudget opening_budget(const BitPosition& position, std::span<const BitMeld> table, int from_hand);

// Adds to `table` the spare jokers that a legal order needs. Returns how many are left, which fit on the
// older melds, or nothing if no order lays them all.
std::optional<int> spend_on_order(const BitPosition& position, std::span<BitMeld> table, JokerBudget budget);

}  // namespace cartes::rami
