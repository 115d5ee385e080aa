#include "rami/puzzles/puzzles.h"

#include "rami/rules/meld.h"
#include "rami/solver/exact.h"

namespace cartes::rami {
namespace {

constexpr int kLargestHand = 14;

// Builds a puzzle backwards, from the melds of a turn that goes out.
class PuzzleBuilder {
 public:
  // Harder puzzles use fewer ranks, so that a card seems to fit in several places.
  PuzzleBuilder(const Difficulty& difficulty, Random& random)
      : random_(random),
        ranks_(difficulty.swaps > 0 || difficulty.melds > 2 ? 7 : kRankCount),
        lowest_(1 + random.below(kRankCount - ranks_ + 1)) {
    for (int left = difficulty.melds; left > 0; --left) add_to_hand(meld(), left <= difficulty.jokers);
    for (int left = difficulty.extensions; left > 0; --left) add_extension();
    for (int left = difficulty.swaps; left > 0; --left) add_swap();
    // This is a separate statement because compilers evaluate arguments in different orders.
    const int rank = 1 + random_.below(kRankCount);
    position_.hand.emplace_back(rank, suit());
    position_.opened = difficulty.melds == 0;
    random_.shuffle(position_.hand);
    for (std::size_t left = position_.table.size(); left > 1; --left)
      std::swap(position_.table[left - 1], position_.table[random_.below(static_cast<int>(left))]);
  }

  const Position& position() const { return position_; }

 private:
  Suit suit() { return kSuits.at(random_.below(4)); }

  Cards run(int size) {
    const Suit chosen = suit();
    const int low = std::min(lowest_ + random_.below(ranks_ - 1), kHighAce - size + 1);
    Cards cards;
    for (int place = low; place < low + size; ++place) cards.push_back(card_at(place, chosen));
    return cards;
  }

  Cards set(int size) {
    const int rank = lowest_ + random_.below(ranks_);
    Cards cards;
    for (const Suit each : kSuits) cards.emplace_back(rank, each);
    random_.shuffle(cards);
    cards.resize(size);
    return cards;
  }

  Cards meld(int size = kMinMeld) { return random_.below(5) < 2 ? set(size) : run(size); }

  void add_to_hand(Cards cards, bool with_joker) {
    if (with_joker) cards[random_.below(kMinMeld)] = Card::joker();
    position_.hand = joined(position_.hand, cards);
  }

  // Moves one card, from either end, to the hand.
  void move_end_to_hand(Cards& cards, int dropped) {
    const bool is_low = random_.below(2) == 0;
    position_.hand.push_back(is_low ? cards.front() : cards.back());
    cards.erase(is_low ? cards.begin() : cards.end() - dropped,
                is_low ? cards.begin() + dropped : cards.end());
  }

  void add_extension() {
    Cards cards = meld(kMinMeld + 1);
    move_end_to_hand(cards, 1);
    position_.table.push_back(cards);
  }

  // Adds a joker to recover, and a use for it: in a new meld, or to bridge a gap between a run and a card.
  void add_swap() {
    Cards cards = run(kMinMeld + random_.below(2));
    position_.hand.push_back(std::exchange(cards[random_.below(kMinMeld)], Card::joker()));
    position_.table.push_back(cards);
    if (random_.below(2) == 0) {
      cards = meld();
      cards.erase(cards.begin() + random_.below(kMinMeld));
      return add_to_hand(cards, false);
    }
    cards = run(kMinMeld + 2);
    move_end_to_hand(cards, 2);
    position_.table.push_back(cards);
  }

  Random& random_;
  int ranks_;
  int lowest_;
  Position position_;
};

template <class Banned>
bool goes_out_without(const BitPosition& bits, Placements placements, Banned is_banned) {
  std::erase_if(placements, is_banned);
  return solve(bits, placements, 1).has_value();
}

bool has_difficulty(const Position& position, const Difficulty& difficulty) {
  const BitPosition bits = to_bits(position);
  const Placements placements = placements_of(bits);
  if (!solve(bits, placements, 1)) return false;
  const auto uses_table = [](const Placement& placement) { return !placement.is_new(); };
  if (difficulty.extensions > 0 && goes_out_without(bits, placements, uses_table)) return false;
  for (int meld = 0; meld < std::ssize(bits.table); ++meld) {
    const CardMask swaps = bits.table[meld].swaps();
    const auto swaps_here = [&](const Placement& placement) {
      return placement.meld == meld && (placement.cards & swaps) != 0;
    };
    if (swaps != 0 && goes_out_without(bits, placements, swaps_here)) return false;
  }
  return true;
}

}  // namespace

Setup make_puzzle(int number) {
  const Difficulty& difficulty = kDifficulties.at(number / kPuzzlesPerDifficulty);
  for (Random random{Random{static_cast<std::uint64_t>(number)}.next()};;) {
    const Position position = PuzzleBuilder(difficulty, random).position();
    Cards named = position.hand;
    for (const Cards& meld : position.table) named = joined(std::move(named), meld);
    const std::optional<Cards> rest = without(full_pack(), named);
    if (!rest || position.hand.size() > kLargestHand || !has_difficulty(position, difficulty)) continue;
    return {.hands = {position.hand, {rest->front()}},
            .table = position.table,
            .opened = {position.opened, true},
            .phase = Phase::Play};
  }
}

}  // namespace cartes::rami
