#include "rami/solver/line.h"

#include "rami/solver/ordering.h"

namespace cartes::rami {
namespace {

// Lengthens the new melds by the spare jokers that their opening needs. Returns how many are left.
int spend_on_opening(std::span<BitMeld> melds, const BitPosition& position, JokerBudget budget) {
  Scratch<BitMeld> parts(melds.size());
  if (can_open(position, melds, {budget.from_hand, 0})) return budget.spare;
  can_open(position, melds, budget, parts);
  for (std::size_t index = 0; index < melds.size(); ++index) {
    BitMeld& meld = melds[index];
    const BitMeld& part = parts[index];
    if (part.size == 0) continue;
    budget.spare += meld.jokers;
    if (!meld.is_set()) meld = meld.sub_run(std::min(meld.low, part.low), std::max(meld.high(), part.high()));
    if (meld.is_set() && part.size > meld.size) meld = part;
    budget.spare -= meld.jokers;
  }
  return budget.spare;
}

// The longest stretch of a meld that is itself a meld with at most `jokers` jokers; empty if none is.
Cards opening_part(const Cards& meld, int jokers) {
  for (auto size = meld.size(); size >= kMinMeld; --size) {
    for (auto first = meld.begin(); meld.end() - first >= static_cast<int>(size); ++first) {
      Cards part(first, first + size);
      if (count_jokers(part) <= jokers && !check_meld(part)) return part;
    }
  }
  return {};
}

// The part of each new meld that is laid before any swap, with no more than `jokers` jokers in all.
std::vector<Cards> opening_parts(std::span<const BitMeld> table, const BitPosition& position, int jokers) {
  const std::span<const BitMeld> melds = table.subspan(position.table.size());
  std::vector<Cards> laid(melds.size());
  if (position.lacks_opening() || position.has_strict_order()) {
    Scratch<BitMeld> parts(melds.size());
    can_open(position, melds, opening_budget(position, table, jokers), parts);
    std::ranges::transform(parts, laid.begin(), cards_of);
    return laid;
  }
  for (std::size_t meld = 0; meld < melds.size(); ++meld) {
    laid[meld] = opening_part(cards_of(melds[meld]), jokers);
    if (!laid[meld].empty()) break;
  }
  return laid;
}

// Appends the swaps that lead from `meld` to `after`. A locked set is first extended, and so is `meld`.
void add_swaps(Actions& moves, int index, BitMeld& meld, const BitMeld& after) {
  if (after.jokers < meld.jokers && meld.is_locked()) {
    meld.naturals |= lowest(after.naturals & ~meld.naturals);
    ++meld.size;
    moves.push_back({ActionKind::Extend, cards_of(meld), index});
  }
  CardMask cards = meld.swaps() & after.naturals;
  for (int swaps = meld.jokers_freed_by(after); swaps > 0; --swaps, cards &= cards - 1) {
    moves.push_back({ActionKind::Swap, {highest_card(lowest(cards))}, index});
  }
}

}  // namespace

Scratch<BitMeld> final_table(const Line& line, const BitPosition& position) {
  const int jokers_from_hand = line.jokers_laid();
  Scratch<BitMeld> table = position.table;
  table.reserve(table.size() + line.laid.size());
  for (const Placement& placement : line.laid) placement.apply_to(table);
  int spare = line.spare_jokers_laid;
  if (position.has_strict_order()) {
    spare = spend_on_order(position, table, {jokers_from_hand, spare}).value_or(0);
  } else if (position.lacks_opening()) {
    spare = spend_on_opening(std::span(table).subspan(position.table.size()), position,
                             {jokers_from_hand, spare});
  }
  // Spare jokers go to sets first, because a full set leaves the opponents nowhere to add a card.
  for (const bool sets : {true, false}) {
    for (BitMeld& meld : table) {
      for (; spare > 0 && meld.is_set() == sets && meld.room() > 0; --spare) meld.add_joker();
    }
  }
  return table;
}

Cards cards_of(const BitMeld& meld) {
  Cards cards(meld.size, Card::joker());
  int next = 0;
  for (CardMask mask = meld.naturals; mask != 0; mask &= mask - 1) {
    const Card card = highest_card(lowest(mask));
    const int place = card.rank() == kAce && meld.low > kAce ? kHighAce : card.rank();
    cards[meld.is_set() ? next++ : place - meld.low] = card;
  }
  return cards;
}

Actions moves_of(const Line& line, const BitPosition& position) {
  const int jokers_kept = position.jokers - line.jokers_laid();
  Scratch<BitMeld> table = final_table(line, position);
  const int old_melds = static_cast<int>(position.table.size());
  const int melds = static_cast<int>(table.size());

  Actions moves;
  moves.reserve(line.laid.size() + 1);
  // The size of each meld that is on the table so far.
  std::array<std::int8_t, kCardCount / kMinMeld> sizes{};
  if (!position.opened && (old_melds > 0 || position.lacks_opening())) {
    std::vector<Cards> parts = opening_parts(table, position, position.jokers - jokers_kept);
    for (int meld = old_melds, next = old_melds; meld < melds; ++meld) {
      Cards& part = parts[meld - old_melds];
      if (part.empty()) continue;
      sizes[next] = static_cast<std::int8_t>(part.size());
      moves.push_back({ActionKind::Meld, std::move(part)});
      std::swap(table[next++], table[meld]);
    }
  }
  for (int meld = 0; meld < old_melds; ++meld) {
    BitMeld swapped = position.table[meld];
    add_swaps(moves, meld, swapped, table[meld]);
    sizes[meld] = swapped.size;
  }
  // No extension may add a joker until the new melds have taken those that are owed.
  for (int meld = old_melds; position.owes_to_new_melds() && meld < melds; ++meld) {
    if (sizes[meld] > 0) continue;
    sizes[meld] = table[meld].size;
    moves.push_back({ActionKind::Meld, cards_of(table[meld])});
  }
  for (int meld = 0; meld < melds; ++meld) {
    if (sizes[meld] == 0) {
      moves.push_back({ActionKind::Meld, cards_of(table[meld])});
    } else if (sizes[meld] < table[meld].size) {
      moves.push_back({ActionKind::Extend, cards_of(table[meld]), meld});
    }
  }
  if (line.discard != 0 || jokers_kept == 1) {
    moves.push_back({ActionKind::Discard, {line.discard != 0 ? highest_card(line.discard) : Card::joker()}});
  } else {
    moves.push_back({ActionKind::Pass});
  }
  return moves;
}

}  // namespace cartes::rami
