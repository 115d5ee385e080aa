#include "rami/solver/bit_position.h"

namespace cartes::rami {
namespace {

BitMeld to_bit_meld(const Cards& meld, const Rules& rules) {
  const MeldShape shape = shape_of(meld);
  BitMeld bits{.naturals = multiset_of(meld).once,
               .one_joker = rules.meld_jokers == MeldJokers::One,
               .full_set_swap = rules.set_swap == SetSwap::Four};
  if (shape.kind == MeldKind::Run) bits.suit = static_cast<std::int8_t>(shape.suit);
  bits.low = static_cast<std::int8_t>(shape.low);
  bits.size = static_cast<std::int8_t>(meld.size());
  bits.jokers = static_cast<std::int8_t>(count_jokers(meld));
  return bits;
}

}  // namespace

CardMask BitMeld::swaps() const {
  if (jokers == 0 || is_locked()) return 0;
  if (is_set()) return rank_mask(low) & ~naturals;
  const CardMask places = kOneSuit >> kSuitCount * (kHighAce - size) << kSuitCount * (low - 1);
  return with_high_aces(places << suit) & ~naturals;
}

int BitMeld::jokers_freed_by(const BitMeld& after) const {
  return is_set() ? std::max(0, jokers - after.jokers) : count(swaps() & after.naturals);
}

CardMask BitMeld::ends() const {
  if (is_set()) return size < kMaxSet ? rank_mask(low) & ~naturals : 0;
  if (size == kRankCount) return 0;
  return (low > kAce ? mask_at(low - 1, suit) : 0) | (high() < kHighAce ? mask_at(high() + 1, suit) : 0);
}

BitMeld BitMeld::sub_run(int first, int last) const {
  BitMeld part = *this;
  part.naturals = 0;
  part.low = static_cast<std::int8_t>(first);
  part.size = static_cast<std::int8_t>(last - first + 1);
  for (int place = std::max<int>(first, low); place <= std::min(last, high()) && place <= kHighAce; ++place)
    part.naturals |= naturals & mask_at(place, suit);
  part.jokers = static_cast<std::int8_t>(part.size - count(part.naturals));
  return part;
}

void BitMeld::add_joker() {
  if (!is_set() && high() == kHighAce) --low;
  ++size;
  ++jokers;
}

BitPosition to_bits(const Position& position) {
  BitPosition bits{multiset_of(position.hand), count_jokers(position.hand), position.jokers_owed,
                   position.opened};
  bits.table.reserve(position.table.size());
  for (const Cards& meld : position.table) bits.table.push_back(to_bit_meld(meld, position.rules));
  bits.rules = rules_now(position);
  if (position.taken) bits.taken = mask_of(*position.taken);
  bits.opening = opening_of(position);
  bits.only_new_melds = is_table_closed(position);
  return bits;
}

}  // namespace cartes::rami
