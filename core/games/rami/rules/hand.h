#pragma once

#include <optional>

#include "cards/card.h"
#include "rami/rules/rules.h"

// Helpers for lists of cards. Twins, the two copies of a card, cannot be told apart.
namespace cartes::rami {

inline constexpr int kCopies = 2;
// These counts and points are those of the default rules. No house rule has more jokers.
inline constexpr int kJokerCount = 6;
inline constexpr int kCardCount = kCopies * kDeckSize + kJokerCount;
inline constexpr int kJokerPoints = 25;

constexpr int rank_points(int rank) { return rank == kAce ? 11 : rank < 10 ? rank : 10; }
constexpr int points(Card card) { return card.is_joker() ? kJokerPoints : rank_points(card.rank()); }
int points(const Cards& cards, const Rules& rules = {});
// What the hand scores if an opponent goes out, before any doubling.
int penalty(const Cards& hand, bool opened, const Rules& rules);

// How a round ended for one seat.
struct Ending {
  int points = 0;  // in its hand
  bool opened = false;
  bool went_out = true;  // someone did
  bool is_dry = false;
};

int score_of(const Ending& ending, const Rules& rules);

// Two decks and the jokers.
Cards full_pack(const Rules& rules = {});
int count_of(const Cards& cards, Card card);
int count_jokers(const Cards& cards);
// `cards` without `removed`, in the same order; nothing if one is missing. Of two twins, the later is
// removed.
std::optional<Cards> without(Cards cards, const Cards& removed);
Cards joined(Cards cards, const Cards& more);

// Aces come first and jokers last; the suits alternate in colour.
Cards sorted_by_suit(Cards cards);
Cards sorted_by_rank(Cards cards);

}  // namespace cartes::rami
