#include "rami/solver/ordering.h"

namespace cartes::rami {
namespace {

// Tries each way to share out the spare jokers. add_joker lengthens a run upwards, which no opening regrets.
struct OrderSearch {
  const BitPosition& position;
  std::span<BitMeld> table;
  int from_hand;

  bool is_legal(int spare) const {
    const std::size_t old_melds = position.table.size();
    if (!position.only_new_melds) {
      for (const BitMeld& meld : table.first(old_melds)) spare -= meld.room();
    }
    const JokerBudget budget = opening_budget(position, table, from_hand);
    return spare <= 0 && budget.before_swaps >= 0 &&
           (position.opened || can_open(position, table.subspan(old_melds), budget));
  }

  // A joker put back in its set was never recovered: the natural merely extends that set.
  bool may_need_joker(std::size_t index) const {
    return index >= position.table.size() ||
           (table[index].is_set() && position.table[index].jokers_freed_by(table[index]) > 0);
  }

  std::optional<int> from(std::size_t index, int spare) const {
    if (index == table.size() || spare == 0) return is_legal(spare) ? std::optional(spare) : std::nullopt;
    BitMeld& meld = table[index];
    const BitMeld bare = meld;
    for (;; meld.add_joker(), --spare) {
      if (const auto left = from(index + 1, spare)) return left;
      if (spare == 0 || meld.room() == 0 || !may_need_joker(index)) break;
    }
    meld = bare;
    return std::nullopt;
  }
};

}  // namespace

JokerBudget opening_budget(const BitPosition& position, std::span<const BitMeld> table, int from_hand) {
  if (!position.owes_to_new_melds()) return {from_hand};
  JokerBudget budget{
      .from_hand = from_hand, .owed = position.jokers_owed, .before_swaps = -position.jokers_owed};
  for (std::size_t index = 0; index < table.size(); ++index) {
    budget.before_swaps += index < position.table.size()
                               ? -position.table[index].jokers_freed_by(table[index])
                               : table[index].jokers;
  }
  return budget;
}

std::optional<int> spend_on_order(const BitPosition& position, std::span<BitMeld> table, JokerBudget budget) {
  // A spare joker settles one debt at most.
  if (opening_budget(position, table, budget.from_hand).before_swaps + budget.spare < 0) return std::nullopt;
  return OrderSearch{position, table, budget.from_hand}.from(0, budget.spare);
}

}  // namespace cartes::rami
