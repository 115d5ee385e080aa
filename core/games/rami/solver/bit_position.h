#pragma once

#include <algorithm>

#include "rami/rules/position.h"
#include "rami/solver/card_mask.h"
#include "rami/solver/scratch.h"

namespace cartes::rami {

// A meld in the solver's bit-mask form.
struct BitMeld {
  static constexpr int kSet = -1;

  CardMask naturals = 0;
  std::int8_t suit = kSet;
  std::int8_t low = 0;  // a run's first place, or a set's rank
  std::int8_t size = 0;
  std::int8_t jokers = 0;
  // Copied from Rules.
  bool one_joker = false;
  bool full_set_swap = false;

  bool is_set() const { return suit == kSet; }
  int high() const { return low + size - 1; }
  // How many more jokers could be added to the meld.
  int room() const {
    return std::min(one_joker ? 1 - jokers : size - 2 * jokers, (is_set() ? kMaxSet : kRankCount) - size);
  }
  // Whether the set must get a fourth card before its joker can be recovered.
  bool is_locked() const { return full_set_swap && is_set() && size < kMaxSet; }
  int worth() const { return rami::worth(is_set() ? MeldKind::Set : MeldKind::Run, low, size); }
  // `naturals`, with the ace's bit at the end of the run where it lies.
  CardMask naturals_in_place() const {
    return low == kAce ? with_low_aces(naturals) & ~rank_mask(kAce) : naturals;
  }
  // The part of a run from place `first` to `last`, with a joker wherever it has no natural.
  BitMeld sub_run(int first, int last) const;
  // The naturals that recover one of its jokers.
  CardMask swaps() const;
  // How many swaps it takes to turn the meld into `after`.
  int jokers_freed_by(const BitMeld& after) const;
  // The naturals that lengthen it.
  CardMask ends() const;
  // Lengthens the meld by one joker. room() must be positive.
  void add_joker();
};

// Whether a part of a run is long enough, and has few enough jokers.
inline bool is_meld(const BitMeld& part) { return part.size >= kMinMeld && part.room() >= 0; }

// A Position in the solver's bit-mask form.
struct BitPosition {
  CardMultiset hand;
  int jokers = 0;
  int jokers_owed = 0;
  bool opened = false;
  Scratch<BitMeld> table;
  Rules rules;
  CardMask taken = 0;  // a natural that must be laid
  // What has been laid of an opening. Once it has begun, it must be finished.
  Opening opening;
  bool only_new_melds = false;  // see is_table_closed

  // Under TakenCard::Lay, a card from the discard pile is owed.
  void pick_up(Card card, bool is_from_pile = false) {
    const bool is_owed = is_from_pile && rules.take == TakenCard::Lay;
    if (card.is_joker()) {
      ++jokers;
      jokers_owed += is_owed ? 1 : 0;
    } else {
      hand.add(mask_of(card));
      if (is_owed) taken = mask_of(card);
    }
  }
  // How many jokers could be added to the table's melds.
  int room() const {
    int total = 0;
    for (const BitMeld& meld : table) total += meld.room();
    return only_new_melds ? 0 : total;
  }
  bool owes_to_new_melds() const { return rules.swapped == OwedJoker::NewMeld; }
  // Whether a line may have no legal order: see ordering.h.
  bool has_strict_order() const { return only_new_melds || owes_to_new_melds(); }
  // The naturals that could go on a meld of the table, to lengthen it or to recover a joker.
  CardMask lay_offs() const {
    CardMask cards = 0;
    for (const BitMeld& meld : table) cards |= meld.ends() | meld.swaps();
    return cards;
  }
  // Whether the player has yet to open, under a rule that asks for more than any one meld.
  bool lacks_opening() const { return !opened && rules.has_opening(); }
  // Whether these cards can stay in the hand, which is false if they include a taken card that must be laid.
  bool may_keep(const CardMultiset& cards) const {
    return taken == 0 || cards.copies_of(taken) < hand.copies_of(taken);
  }
};

BitPosition to_bits(const Position& position);

}  // namespace cartes::rami
