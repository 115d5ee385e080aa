#include "rami/search/puzzle.h"

namespace cartes::rami {
namespace {

Pattern pattern_of(const Cards& meld) {
  const MeldShape shape = shape_of(meld);
  Pattern pattern{bag_of(meld).once};
  if (shape.kind == MeldKind::Run) pattern.suit = static_cast<std::int8_t>(shape.suit);
  pattern.low = static_cast<std::int8_t>(shape.low);
  pattern.size = static_cast<std::int8_t>(meld.size());
  pattern.jokers = static_cast<std::int8_t>(count_jokers(meld));
  return pattern;
}

}  // namespace

Faces Pattern::swaps() const {
  if (jokers == 0) return 0;
  if (is_set()) return faces_of_rank(low) & ~naturals;
  const Faces places = kOneSuit >> kSuitCount * (kHighAce - size) << kSuitCount * (low - 1);
  return with_high_aces(places << suit) & ~naturals;
}

Faces Pattern::ends() const {
  if (is_set()) return size < kMaxSet ? faces_of_rank(low) & ~naturals : 0;
  if (size == kRankCount) return 0;
  return (low > kAce ? face_at(low - 1, suit) : 0) | (high() < kHighAce ? face_at(high() + 1, suit) : 0);
}

void Pattern::add_joker() {
  if (!is_set() && high() == kHighAce) --low;
  ++size;
  ++jokers;
}

Puzzle puzzle_of(const Position& position) {
  Puzzle puzzle{bag_of(position.hand), count_jokers(position.hand), position.owed, position.opened};
  puzzle.table.reserve(position.table.size());
  for (const Cards& meld : position.table) puzzle.table.push_back(pattern_of(meld));
  return puzzle;
}

}  // namespace cartes::rami
