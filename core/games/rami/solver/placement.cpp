#include "rami/solver/placement.h"

namespace cartes::rami {
namespace {

int opening_jokers(const BitMeld& meld) {
  if (meld.jokers == 0 || (meld.naturals & completions(meld.naturals)) != 0) return 0;
  if (meld.is_set()) return 1;
  const CardMask places = meld.naturals_in_place();
  return (places & (places >> 4 | places >> 8)) != 0 ? 1 : 2;
}

// Whether a run can be split into two melds, without cutting the part that is already on the table, and
// without needing more jokers for a first meld.
bool can_be_cut(const Placement& placement, const BitPosition& position) {
  const BitMeld& run = placement.result;
  const BitMeld laid = placement.is_new() ? BitMeld() : position.table[placement.meld];
  for (int cut = run.low + kMinMeld; cut + kMinMeld - 1 <= run.high(); ++cut) {
    const BitMeld below = run.sub_run(run.low, cut - 1);
    const BitMeld above = run.sub_run(cut, run.high());
    if ((cut > laid.low && cut <= laid.high()) || !is_meld(below) || !is_meld(above)) continue;
    if (position.opened || std::min(opening_jokers(below), opening_jokers(above)) <= placement.jokers_to_open)
      return true;
  }
  return false;
}

void note_debt(Placement& placement, const BitMeld& base) {
  const BitMeld& result = placement.result;
  const int debt = placement.is_new() ? -result.jokers : base.jokers_freed_by(result);
  const int put_back = result.is_set() ? std::min(debt, result.room()) : 0;
  placement.debt = static_cast<std::int8_t>(debt);
  placement.room_to_repay = static_cast<std::int8_t>(placement.is_new() ? result.room() : put_back);
}

struct PlacementGenerator {
  CardMask hand;
  int jokers;  // jokers in the hand, plus those that swaps could recover
  const Rules& rules;
  Placements found;
  int meld = Placement::kNew;
  BitMeld base;  // the meld being added to; empty for a new one

  void add_placement(BitMeld result) {
    const CardMask cards = result.naturals & ~base.naturals;
    if (cards == 0 || result.size == 1) return;
    result.one_joker = rules.meld_jokers == MeldJokers::One;
    result.full_set_swap = rules.set_swap == SetSwap::Four;
    if (result.size < kMinMeld) result.add_joker();
    if (result.room() < 0 || result.jokers - base.jokers > jokers) return;
    Placement placement{result, cards};
    placement.meld = static_cast<std::int8_t>(meld);
    placement.jokers = static_cast<std::int8_t>(result.jokers - base.jokers);
    placement.room = static_cast<std::int8_t>(result.room() - base.room());
    if (placement.is_new()) placement.jokers_to_open = static_cast<std::int8_t>(opening_jokers(result));
    if (rules.swapped == OwedJoker::NewMeld) note_debt(placement, base);
    found.push_back(placement);
  }

  // A natural added to a set always replaces a joker if the rules let it. Merely extending the set needs no
  // placement of its own: it is the same as laying that joker back as a spare one.
  void list_sets(int rank) {
    const CardMask held = hand & rank_mask(rank) & ~base.naturals;
    for (CardMask cards = held; cards != 0; cards = (cards - 1) & held) {
      BitMeld set{base.naturals | cards};
      const int naturals = count(set.naturals);
      set.low = static_cast<std::int8_t>(rank);
      set.size = static_cast<std::int8_t>(base.is_locked() ? kMaxSet : std::max<int>(naturals, base.size));
      set.jokers = static_cast<std::int8_t>(set.size - naturals);
      add_placement(set);
    }
  }

  // Tries a natural, then a joker, at the next place of `run`. Longer runs are listed first, because they let
  // the search finish sooner.
  void grow(BitMeld run, int jokers_left) {
    const int place = run.low + run.size;
    if (place > kHighAce || run.size == kRankCount) return;
    const CardMask bit = mask_at(place, run.suit);
    const bool inside = place >= base.low && place <= base.high();
    const bool laid = inside && (base.naturals & bit) != 0;
    ++run.size;
    if (laid || (hand & bit & ~base.naturals) != 0) {
      BitMeld longer = run;
      longer.naturals |= bit;
      grow(longer, jokers_left);
      if (place >= base.high()) add_placement(longer);
    }
    if (laid || (!inside && (jokers_left == 0 || run.size == 1))) return;
    ++run.jokers;
    grow(run, inside ? jokers_left : jokers_left - 1);
    if (place == base.high()) add_placement(run);
  }

  void list_runs(int suit, int low) {
    grow({0, static_cast<std::int8_t>(suit), static_cast<std::int8_t>(low)},
         rules.meld_jokers == MeldJokers::One ? std::min(jokers, 1) : jokers);
  }

  void list_on_table() {
    if (base.is_set()) return list_sets(base.low);
    if ((hand & kOneSuit << base.suit) == 0) return;
    for (int low = kAce; low <= base.low; ++low) {
      if (low == base.low || (hand & mask_at(low, base.suit)) != 0) list_runs(base.suit, low);
    }
  }

  void list_new() {
    if (jokers == 0) hand &= completions(hand);
    for (CardMask starts = with_low_aces(hand); starts != 0; starts &= starts - 1) {
      const int bit = std::countr_zero(starts);
      const int place = bit / kSuitCount + 1;
      list_runs(bit % kSuitCount, place);
      if (place > kAce && (starts & rank_mask(place)) == lowest(starts)) list_sets(place);
    }
  }
};

}  // namespace

Placements placements_of(const BitPosition& position) {
  constexpr int kUsualCount = 32;
  PlacementGenerator generator{position.hand.once, position.jokers, position.rules};
  generator.found.reserve(kUsualCount);
  const auto table = std::span(position.table).first(position.only_new_melds ? 0 : position.table.size());
  for (const BitMeld& meld : table) {
    const int swaps = meld.is_locked() ? count(meld.ends() & position.hand.once) / 2
                                       : count(meld.swaps() & position.hand.once);
    generator.jokers += std::min<int>(meld.jokers, swaps);
  }
  for (const BitMeld& meld : table) {
    ++generator.meld;
    generator.base = meld;
    generator.list_on_table();
  }
  generator.meld = Placement::kNew;
  generator.base = {};
  generator.list_new();
  return std::move(generator.found);
}

Placements without_long_runs(const BitPosition& position, Placements placements) {
  // An opening may need the middle of a run, which neither half would hold.
  if (position.lacks_opening()) return placements;
  std::erase_if(placements, [&](const Placement& placement) { return can_be_cut(placement, position); });
  return placements;
}

}  // namespace cartes::rami
