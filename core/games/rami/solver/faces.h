#pragma once

#include <bit>
#include <cstdint>

#include "rami/rules/hand.h"
#include "rami/rules/meld.h"

// Sets of naturals (cards other than jokers) as bits: four bits for each place in a run, one per suit. Aces
// are stored after the kings, so that a higher bit is never worth fewer points. The four lowest bits hold a
// copy of the aces, only while runs are being matched.
namespace cartes::rami {

using Faces = std::uint64_t;

inline constexpr int kSuitCount = 4;
inline constexpr Faces kOneRank = 0xF;
inline constexpr Faces kOneSuit = 0x11'1111'1111'1111;
inline constexpr Faces kAllFaces = kOneSuit * kOneRank - kOneRank;
inline constexpr int kAceShift = kSuitCount * kRankCount;

constexpr int shift_of(int place) { return kSuitCount * ((place == kAce ? kHighAce : place) - 1); }
constexpr Faces face_at(int place, int suit) { return Faces{1} << (shift_of(place) + suit); }
constexpr Faces faces_of_rank(int place) { return kOneRank << shift_of(place); }
constexpr Faces face_of(Card card) { return face_at(card.rank(), static_cast<int>(card.suit())); }

// highest_place, highest_card and highest_points need a set that is not empty.
constexpr Faces highest(Faces faces) { return std::bit_floor(faces); }
constexpr int highest_place(Faces faces) { return (63 - std::countl_zero(faces)) / kSuitCount + 1; }
constexpr Card highest_card(Faces faces) {
  return card_at(highest_place(faces), static_cast<Suit>((63 - std::countl_zero(faces)) % kSuitCount));
}
constexpr int highest_points(Faces faces) {
  const int place = highest_place(faces);
  return rank_points(place == kHighAce ? kAce : place);
}

constexpr Faces lowest(Faces faces) { return faces & (~faces + 1); }

// Counts the bits. Plain x86-64 has no instruction for it, and std::popcount there costs a library call.
constexpr int count(Faces faces) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  faces -= faces >> 1 & 0x5555'5555'5555'5555;
  faces = (faces & 0x3333'3333'3333'3333) + (faces >> 2 & 0x3333'3333'3333'3333);
  return static_cast<int>(((faces + (faces >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56);
#else
  return std::popcount(faces);
#endif
}

constexpr int points_of(Faces faces) {
  int total = 0;
  for (; faces != 0; faces &= faces - 1) total += highest_points(lowest(faces));
  return total;
}

constexpr Faces with_low_aces(Faces faces) { return faces | faces >> kAceShift; }
constexpr Faces with_high_aces(Faces faces) { return (faces | (faces & kOneRank) << kAceShift) & kAllFaces; }

// Moves each card `steps` suits along, wrapping round after the last suit. Ranks do not change.
constexpr Faces turned(Faces faces, int steps) {
  const Faces wrapped = kOneSuit * ((1 << steps) - 1);
  return (faces << steps & ~wrapped & kAllFaces) | (faces >> (kSuitCount - steps) & wrapped);
}

// The cards that would make a meld with two cards of `faces`.
constexpr Faces completions(Faces faces) {
  const Faces line = with_low_aces(faces);
  const Faces runs = (line << 4 & line << 8) | (line << 4 & line >> 4) | (line >> 4 & line >> 8);
  const Faces first = turned(faces, 1);
  const Faces second = turned(faces, 2);
  return with_high_aces(runs) | (first & second) | (turned(faces, 3) & (first | second));
}

// The cards that would be one card short of a meld together with a card of `faces`.
constexpr Faces partners(Faces faces) {
  const Faces line = with_low_aces(faces);
  return with_high_aces(line << 4 | line << 8 | line >> 4 | line >> 8) | turned(faces, 1) | turned(faces, 2) |
         turned(faces, 3);
}

// A set of naturals that can hold both copies of a card.
struct Bag {
  Faces once = 0;   // held at least once
  Faces twice = 0;  // held twice

  constexpr void add(Faces faces) {
    twice |= once & faces;
    once |= faces;
  }
  constexpr void remove(Faces faces) {
    once &= ~faces | twice;
    twice &= ~faces;
  }
  constexpr int size() const { return count(once) + count(twice); }
  constexpr int copies_of(Faces faces) const { return count(once & faces) + count(twice & faces); }
  constexpr int points() const { return points_of(once) + points_of(twice); }

  bool operator==(const Bag&) const = default;
};

inline Bag bag_of(const Cards& cards) {
  Bag bag;
  for (const Card card : cards) {
    if (!card.is_joker()) bag.add(face_of(card));
  }
  return bag;
}

}  // namespace cartes::rami
