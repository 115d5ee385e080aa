#pragma once

#include <bit>
#include <cstdint>

#include "rami/rules/hand.h"
#include "rami/rules/meld.h"

// Bitboards for sets of naturals (cards other than jokers): four bits for each place in a run, one per suit.
// Aces are stored after the kings, so that a higher bit is never worth fewer points. The four lowest bits
// hold a copy of the aces, only while runs are being matched.
namespace cartes::rami {

using CardMask = std::uint64_t;

inline constexpr int kSuitCount = 4;
inline constexpr CardMask kOneRank = 0xF;
inline constexpr CardMask kOneSuit = 0x11'1111'1111'1111;
inline constexpr CardMask kAllCards = kOneSuit * kOneRank - kOneRank;
inline constexpr int kAceShift = kSuitCount * kRankCount;

constexpr int shift_of(int place) { return kSuitCount * ((place == kAce ? kHighAce : place) - 1); }
constexpr CardMask mask_at(int place, int suit) { return CardMask{1} << (shift_of(place) + suit); }
constexpr CardMask rank_mask(int place) { return kOneRank << shift_of(place); }
constexpr CardMask mask_of(Card card) { return mask_at(card.rank(), static_cast<int>(card.suit())); }

// highest_place, highest_card and highest_points need a set that is not empty.
constexpr CardMask highest(CardMask mask) { return std::bit_floor(mask); }
constexpr int highest_place(CardMask mask) { return (63 - std::countl_zero(mask)) / kSuitCount + 1; }
constexpr Card highest_card(CardMask mask) {
  return card_at(highest_place(mask), static_cast<Suit>((63 - std::countl_zero(mask)) % kSuitCount));
}
constexpr int highest_points(CardMask mask) {
  const int place = highest_place(mask);
  return rank_points(place == kHighAce ? kAce : place);
}

constexpr CardMask lowest(CardMask mask) { return mask & (~mask + 1); }

constexpr int count(CardMask mask) { return std::popcount(mask); }

constexpr int points_of(CardMask mask) {
  // Each rank's count takes the place of its four bits, and a multiplication weighs and adds them.
  CardMask counts = mask - (mask >> 1 & 0x5555'5555'5555'5555);
  counts = (counts & 0x3333'3333'3333'3333) + (counts >> 2 & 0x3333'3333'3333'3333);
  constexpr CardMask kBytes = 0x0F0F'0F0F'0F0F'0F0F;
  const CardMask odd_places = (counts & kBytes) * 0x0103'0507'090A'0A00;
  const CardMask even_places = (counts >> 4 & kBytes) * 0x0204'0608'0A0A'0B00;
  return static_cast<int>((odd_places >> 56) + (even_places >> 56));
}

constexpr CardMask with_low_aces(CardMask mask) { return mask | mask >> kAceShift; }
constexpr CardMask with_high_aces(CardMask mask) {
  return (mask | (mask & kOneRank) << kAceShift) & kAllCards;
}

// Moves each card `steps` suits along, wrapping round after the last suit. Ranks do not change.
constexpr CardMask rotate_suits(CardMask mask, int steps) {
  const CardMask wrapped = kOneSuit * ((1 << steps) - 1);
  return (mask << steps & ~wrapped & kAllCards) | (mask >> (kSuitCount - steps) & wrapped);
}

// The cards that would make a run with two cards of `mask`.
constexpr CardMask run_completions(CardMask mask) {
  const CardMask places = with_low_aces(mask);
  return with_high_aces((places << 4 & places << 8) | (places << 4 & places >> 4) |
                        (places >> 4 & places >> 8));
}

// The cards that would make a run or a set with two cards of `mask`.
constexpr CardMask completions(CardMask mask) {
  const CardMask first = rotate_suits(mask, 1);
  const CardMask second = rotate_suits(mask, 2);
  return run_completions(mask) | (first & second) | (rotate_suits(mask, 3) & (first | second));
}

// The cards that would be one card short of a meld together with a card of `mask`.
constexpr CardMask partners(CardMask mask) {
  const CardMask places = with_low_aces(mask);
  return with_high_aces(places << 4 | places << 8 | places >> 4 | places >> 8) | rotate_suits(mask, 1) |
         rotate_suits(mask, 2) | rotate_suits(mask, 3);
}

// The cards of `mask` that make a meld with another of them and one of `thirds`.
constexpr CardMask paired_through(CardMask mask, CardMask thirds) {
  const CardMask own = with_low_aces(mask);
  const CardMask third = with_low_aces(thirds);
  CardMask found =
      with_high_aces((own << 4 & (third << 8 | third >> 4)) | (own >> 4 & (third >> 8 | third << 4)) |
                     (own << 8 & third << 4) | (own >> 8 & third >> 4));
  for (int steps = 1; steps < kSuitCount; ++steps) {
    found |= rotate_suits(mask, steps) &
             (rotate_suits(thirds, steps % 3 + 1) | rotate_suits(thirds, (steps + 1) % 3 + 1));
  }
  return found & mask;
}

constexpr CardMask ranks_from(int place) {
  return place > kHighAce ? 0 : kAllCards >> shift_of(place) << shift_of(place);
}

// A set of naturals that can hold both copies of a card.
struct CardMultiset {
  CardMask once = 0;   // held at least once
  CardMask twice = 0;  // held twice

  constexpr void add(CardMask mask) {
    twice |= once & mask;
    once |= mask;
  }
  constexpr void remove(CardMask mask) {
    once &= ~mask | twice;
    twice &= ~mask;
  }
  constexpr int size() const { return count(once) + count(twice); }
  constexpr int copies_of(CardMask mask) const { return count(once & mask) + count(twice & mask); }
  constexpr int points() const { return points_of(once) + points_of(twice); }

  bool operator==(const CardMultiset&) const = default;
};

inline CardMultiset multiset_of(const Cards& cards) {
  CardMultiset multiset;
  for (const Card card : cards) {
    if (!card.is_joker()) multiset.add(mask_of(card));
  }
  return multiset;
}

}  // namespace cartes::rami
