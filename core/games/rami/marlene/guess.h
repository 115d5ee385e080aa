#pragma once

#include "rami/bots/knowledge.h"

// A guess at a rival's hidden cards, from what they took, threw and left.
namespace cartes::rami::marlene {

// A card's slot is its bit in a CardMask. Jokers have slot 0, which no natural uses.
inline constexpr int kSlots = kSuitCount * kHighAce;
inline constexpr int kClueCount = 14;
inline constexpr int kSituationCount = 6;

// How much each clue, then each rank and the joker, multiplies the odds that a rival holds a card.
using Factors = std::array<float, kClueCount + kHighAce>;
using GuessModel = std::array<Factors, kSituationCount>;

struct Clues {
  int situation = 0;                       // whether the rival has opened or must, and early or late
  std::array<CardMask, kClueCount> cards;  // those that each clue bears on
};

Clues clues_about(const SeatTrack& rival, const Knowledge& known, const Rules& rules, CardMask lay_offs);

using Odds = std::array<float, kSlots>;

// For each slot, how many of its unseen copies the rival is expected to hold.
Odds expected_copies(const GuessModel& model, const Clues& clues, const SeatTrack& rival,
                     const Knowledge& known);

}  // namespace cartes::rami::marlene
