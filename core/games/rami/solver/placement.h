#pragma once

#include "rami/solver/bit_position.h"

namespace cartes::rami {

// Everything that a turn does to one meld: it lays a new meld, or swaps jokers out of and extends a meld of
// the table. A placement holds only the jokers that it needs. The others are "spare", and are fitted
// afterwards wherever a meld has room for them.
struct Placement {
  static constexpr int kNew = -1;
  static constexpr int kCannotOpen = kJokerCount + 1;

  BitMeld result;
  CardMask cards = 0;  // the naturals that it takes from the hand
  std::int8_t meld = kNew;
  std::int8_t jokers = 0;                    // jokers laid, less those recovered
  std::int8_t room = 0;                      // the change in how many spare jokers the meld can take
  std::int8_t jokers_to_open = kCannotOpen;  // the fewest jokers needed to lay part of it as a first meld
  // Under OwedJoker::NewMeld: the jokers that it recovers, or minus those of a new meld; and how many spare
  // jokers on it would each settle a debt.
  std::int8_t debt = 0;
  std::int8_t room_to_repay = 0;

  bool is_new() const { return meld == kNew; }
  // `table` starts as the position's. New melds go at its end.
  void apply_to(Scratch<BitMeld>& table) const { (is_new() ? table.emplace_back() : table[meld]) = result; }
};

using Placements = Scratch<Placement>;

// Every placement of at least one natural that the turn would allow once the player had opened.
Placements placements_of(const BitPosition& position);
// Drops each run that could be laid as two shorter ones. The same cards can still be laid without it.
Placements without_long_runs(const BitPosition& position, Placements placements);

}  // namespace cartes::rami
