#include "rami/rules/hand.h"

#include <algorithm>

namespace cartes::rami {
namespace {

int suit_place(Card card) {
  constexpr std::array kPlaces{0, 1, 3, 2};
  return kPlaces[static_cast<int>(card.suit())];
}

// An insertion sort: hands are short, and std::sort would add kilobytes to the wasm.
Cards sorted(Cards cards, int suit_weight, int rank_weight) {
  const auto key = [&](Card card) {
    return card.is_joker() ? kCardCount : suit_place(card) * suit_weight + card.rank() * rank_weight;
  };
  for (std::size_t next = 1; next < cards.size(); ++next) {
    for (auto at = next; at > 0 && key(cards[at]) < key(cards[at - 1]); --at) {
      std::swap(cards[at], cards[at - 1]);
    }
  }
  return cards;
}

}  // namespace

int points(const Cards& cards, const Rules& rules) {
  int total = 0;
  for (const Card card : cards) total += card.is_joker() ? rules.joker_points : points(card);
  return total;
}

int penalty(const Cards& hand, bool opened, const Rules& rules) {
  return hand.empty() ? 0 : score_of({points(hand, rules), opened}, rules);
}

int score_of(const Ending& ending, const Rules& rules) {
  if (!ending.went_out) return ending.points;
  const int factor = ending.is_dry ? 2 : 1;
  if (ending.points == 0) return -factor * rules.bonus;
  return factor * (rules.unopened == Unopened::Flat && !ending.opened ? kUnopenedScore : ending.points);
}

Cards full_pack(const Rules& rules) {
  return joined(joined(full_deck(), full_deck()), Cards(rules.jokers, Card::joker()));
}

int count_of(const Cards& cards, Card card) { return static_cast<int>(std::ranges::count(cards, card)); }
int count_jokers(const Cards& cards) { return count_of(cards, Card::joker()); }

std::optional<Cards> without(Cards cards, const Cards& removed) {
  for (const Card card : removed) {
    const auto found = std::find(cards.rbegin(), cards.rend(), card);
    if (found == cards.rend()) return std::nullopt;
    cards.erase(found.base() - 1);
  }
  return cards;
}

Cards joined(Cards cards, const Cards& more) {
  for (const Card card : more) cards.push_back(card);
  return cards;
}

Cards sorted_by_suit(Cards cards) { return sorted(std::move(cards), kRankCount, 1); }
Cards sorted_by_rank(Cards cards) { return sorted(std::move(cards), 1, kSuits.size()); }

}  // namespace cartes::rami
