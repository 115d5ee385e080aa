#include "rami/solver/puzzle.h"

namespace cartes::rami {
namespace {

Pattern pattern_of(const Cards& meld, const Rules& rules) {
  const MeldShape shape = shape_of(meld);
  Pattern pattern{
      .naturals = bag_of(meld).once, .one_joker = rules.one_joker, .full_set_swap = rules.full_set_swap};
  if (shape.kind == MeldKind::Run) pattern.suit = static_cast<std::int8_t>(shape.suit);
  pattern.low = static_cast<std::int8_t>(shape.low);
  pattern.size = static_cast<std::int8_t>(meld.size());
  pattern.jokers = static_cast<std::int8_t>(count_jokers(meld));
  return pattern;
}

}  // namespace

Faces Pattern::swaps() const {
  if (jokers == 0 || is_locked()) return 0;
  if (is_set()) return faces_of_rank(low) & ~naturals;
  const Faces places = kOneSuit >> kSuitCount * (kHighAce - size) << kSuitCount * (low - 1);
  return with_high_aces(places << suit) & ~naturals;
}

Faces Pattern::ends() const {
  if (is_set()) return size < kMaxSet ? faces_of_rank(low) & ~naturals : 0;
  if (size == kRankCount) return 0;
  return (low > kAce ? face_at(low - 1, suit) : 0) | (high() < kHighAce ? face_at(high() + 1, suit) : 0);
}

Pattern Pattern::stretch(int first, int last) const {
  Pattern part = *this;
  part.naturals = 0;
  part.low = static_cast<std::int8_t>(first);
  part.size = static_cast<std::int8_t>(last - first + 1);
  for (int place = std::max<int>(first, low); place <= std::min(last, high()); ++place)
    part.naturals |= naturals & face_at(place, suit);
  part.jokers = static_cast<std::int8_t>(part.size - count(part.naturals));
  return part;
}

void Pattern::add_joker() {
  if (!is_set() && high() == kHighAce) --low;
  ++size;
  ++jokers;
}

Puzzle puzzle_of(const Position& position) {
  Puzzle puzzle{bag_of(position.hand), count_jokers(position.hand), position.owed, position.opened};
  puzzle.table.reserve(position.table.size());
  for (const Cards& meld : position.table) puzzle.table.push_back(pattern_of(meld, position.rules));
  puzzle.rules = position.rules;
  if (position.taken) puzzle.taken = face_of(*position.taken);
  puzzle.opening = opening_of(position);
  return puzzle;
}

}  // namespace cartes::rami
