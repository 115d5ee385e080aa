#include "rami/solver/cover.h"

#include <utility>

#include "cards/random.h"
#include "rami/solver/ordering.h"

namespace cartes::rami {
namespace {

void leave_loose(Cover& cover, CardMultiset& rest, CardMask mask) {
  for (const CardMask copies : {rest.once & mask, rest.twice & mask}) {
    cover.loose.add(copies);
    cover.loose_points += points_of(copies);
  }
  rest.once &= ~mask;
  rest.twice &= ~mask;
}

}  // namespace

bool can_open(const BitPosition& position, const PlacementRefs& chosen, JokerBudget budget) {
  Scratch<BitMeld> melds;
  melds.reserve(chosen.size());
  for (const Placement* placement : chosen) {
    if (placement->is_new()) melds.push_back(placement->result);
  }
  return can_open(position, melds, budget);
}

bool can_lay(const BitPosition& position, const PlacementRefs& chosen, JokerBudget budget) {
  if (position.lacks_opening() && !can_open(position, chosen, budget)) return false;
  if (!position.has_strict_order()) return true;
  Scratch<BitMeld> table = position.table;
  for (const Placement* placement : chosen) placement->apply_to(table);
  return spend_on_order(position, table, budget).has_value();
}

void CoverSearch::search(const BitPosition& position, const Placements& placements, bool as_if_opened) {
  Cover cover{.spare_jokers = position.jokers, .room = position.room()};
  if (position.opened || as_if_opened) cover.jokers_to_open = 0;
  opening_jokers_ = position.jokers;
  counts_debt_ = position.owes_to_new_melds();
  if (counts_debt_) cover.debt = position.jokers_owed;
  hashes_melds_ = position.lacks_opening() || (counts_debt_ && !position.opened);
  placements_ = placements.data();
  candidates_.reserve(4 * placements.size());
  for (const Placement& placement : placements) candidates_.push_back(&placement);
  explore(cover, position.hand, 0);
}

// Drops the candidates that need too many jokers, and returns the cards that the others use. The budget
// includes jokers that later swaps could recover, since the search may spend one before its swap.
CardMask CoverSearch::drop_unaffordable(int spare_jokers, std::size_t first) {
  int budget = spare_jokers;
  int recovered = 0;
  for (auto index = first; index < candidates_.size() && !candidates_[index]->is_new(); ++index) {
    if (index > first && candidates_[index]->meld != candidates_[index - 1]->meld) recovered = 0;
    for (; recovered < -candidates_[index]->jokers; ++recovered) ++budget;
  }
  CardMask cards = 0;
  auto kept = first;
  for (auto index = first; index < candidates_.size() && budget >= 0; ++index) {
    if (candidates_[index]->jokers > budget) continue;
    cards |= candidates_[index]->cards;
    candidates_[kept++] = candidates_[index];
  }
  candidates_.resize(kept);
  return cards;
}

// Of the cards that the fewest placements use, returns the one worth the most points. All cards are counted
// at once: digits[n] holds bit n of every card's count.
CardMask CoverSearch::most_constrained(CardMask cards, std::size_t first) const {
  std::array<CardMask, 5> digits{};
  for (auto index = first; index < candidates_.size(); ++index) {
    CardMask carry = candidates_[index]->cards;
    for (CardMask& digit : digits) {
      digit ^= carry;
      carry &= ~digit;
    }
    digits.back() |= carry;
  }
  for (auto place = digits.size(); place > 0; --place) {
    if ((cards & ~digits[place - 1]) != 0) cards &= ~digits[place - 1];
  }
  return highest(cards);
}

// The bound on the debt. A recovered joker cannot serve an extension, and a new meld holds no more jokers
// than naturals.
bool CoverSearch::may_repay(const Cover& cover, CardMultiset rest, std::size_t first) const {
  CardMask meldable = 0;
  for (auto index = first; index < candidates_.size(); ++index) {
    if (candidates_[index]->is_new()) meldable |= candidates_[index]->cards;
  }
  return cover.debt <= std::min(cover.spare_jokers, cover.room_to_repay + rest.copies_of(meldable));
}

// Transposition table: whether the search has met this state before, as happens when a card fits two melds.
// States are compared by a 64-bit hash: in a search of a million nodes, two collide less than once in 10^13.
bool CoverSearch::is_repeat(const Cover& cover, CardMultiset rest, std::size_t first) {
  constexpr int kEasySearch = 200;
  constexpr std::size_t kSlots = 1 << 14;
  if (++nodes_ < kEasySearch) return false;
  seen_.resize(kSlots);
  std::uint64_t digest = 0;
  const auto mix = [&](std::uint64_t value) { digest = Random{digest ^ value}.next(); };
  // The room for jokers is left out of the hash when it is sure to be enough for all of them.
  int sure_room = cover.room;
  int lost = 0;
  for (auto index = first; index < candidates_.size(); ++index) {
    const Placement& placement = *candidates_[index];
    digest += Random{static_cast<std::uint64_t>(&placement - placements_)}.next();
    if (index > first && placement.meld != candidates_[index - 1]->meld) lost = 0;
    for (; lost < -placement.room; ++lost) --sure_room;
  }
  // Before the opening, the hash includes the chosen melds, since they decide whether the cover opens.
  for (std::size_t index = 0; hashes_melds_ && index < chosen_.size(); ++index) {
    if (chosen_[index]->is_new()) mix(static_cast<std::uint64_t>(chosen_[index] - placements_));
  }
  for (const CardMask mask : {rest.once, rest.twice, cover.loose.once, cover.loose.twice}) mix(mask);
  const int room = sure_room < kJokerCount ? cover.room : -1;
  for (const int number : {cover.spare_jokers, cover.jokers_to_open, room}) mix(number);
  if (counts_debt_) mix(cover.debt * kCardCount + cover.room_to_repay);
  return std::exchange(seen_[digest % kSlots], digest) == digest;
}

// Explores each candidate that `is_option` accepts, then removes it from the list. Those with the fewest
// jokers go first, because spending jokers early is the most common cause of backtracking.
template <class IsOption>
void CoverSearch::branch(const Cover& cover, CardMultiset rest, std::size_t first, IsOption is_option) {
  while (is_promising(cover)) {
    const auto end = candidates_.size();
    if (is_out_of_work()) return candidates_.resize(first);
    work_left_ -= static_cast<int>(end - first);
    auto best = end;
    for (auto index = first; index < end; ++index) {
      if (is_option(*candidates_[index]) &&
          (best == end || candidates_[index]->jokers < candidates_[best]->jokers))
        best = index;
    }
    if (best == end) return;
    const Placement& placement = *candidates_[best];
    CardMultiset next_rest = rest;
    next_rest.remove(placement.cards);
    for (auto index = first; index < end; ++index) {
      const Placement* other = candidates_[index];
      if ((other->cards & ~next_rest.once) != 0) continue;
      if (placement.is_new() || other->meld != placement.meld) candidates_.push_back(other);
    }
    Cover next = cover;
    next.spare_jokers -= placement.jokers;
    next.room += placement.room;
    next.debt += placement.debt;
    next.room_to_repay += placement.room_to_repay;
    next.jokers_to_open = std::min<int>(cover.jokers_to_open, placement.jokers_to_open);
    chosen_.push_back(&placement);
    explore(next, next_rest, end);
    chosen_.pop_back();
    candidates_.resize(end);
    candidates_.erase(candidates_.begin() + best);
  }
}

void CoverSearch::explore(Cover cover, CardMultiset rest, std::size_t first) {
  for (;;) {
    leave_loose(cover, rest, ~drop_unaffordable(cover.spare_jokers, first));
    if (!is_promising(cover) || (counts_debt_ && !may_repay(cover, rest, first))) return;
    if (rest.once == 0) break;
    if (is_repeat(cover, rest, first)) return;
    if (cover.jokers_to_open > opening_jokers_) {
      // A player who has not opened must lay a first meld, or else lay nothing.
      branch(cover, rest, first,
             [&](const Placement& placement) { return placement.jokers_to_open <= opening_jokers_; });
      candidates_.resize(first);
      continue;
    }
    const CardMask card = most_constrained(rest.once, first);
    branch(cover, rest, first, [card](const Placement& placement) { return (placement.cards & card) != 0; });
  }
  if (cover.spare_jokers >= 0) visit(cover, chosen_);
}

}  // namespace cartes::rami
