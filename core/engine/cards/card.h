#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace cartes {

enum class Suit : std::uint8_t { Spades, Hearts, Diamonds, Clubs };

inline constexpr std::array kSuits{Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs};
inline constexpr int kAce = 1;
inline constexpr int kJack = 11;
inline constexpr int kQueen = 12;
inline constexpr int kKing = 13;
inline constexpr int kRankCount = 13;
inline constexpr int kDeckSize = 52;

constexpr bool is_red(Suit suit) { return suit == Suit::Hearts || suit == Suit::Diamonds; }

// A card is only its face: twins (the same card from two decks) are equal, and so are all jokers.
class Card {
 public:
  constexpr Card() = default;
  constexpr Card(int rank, Suit suit)
      : index_(static_cast<std::uint8_t>(static_cast<int>(suit) * kRankCount + rank - 1)) {}

  static constexpr Card joker() { return from_index(kDeckSize); }
  static constexpr Card from_index(int index) {
    Card card;
    card.index_ = static_cast<std::uint8_t>(index);
    return card;
  }

  // 0 to 51 suit by suit, aces first; 52 for a joker.
  constexpr int index() const { return index_; }
  constexpr bool is_joker() const { return index_ == kDeckSize; }
  // Rank and suit mean nothing for a joker.
  constexpr int rank() const { return index_ % kRankCount + 1; }
  constexpr Suit suit() const { return static_cast<Suit>(index_ / kRankCount); }

  constexpr auto operator<=>(const Card&) const = default;

 private:
  std::uint8_t index_ = 0;
};

using Cards = std::vector<Card>;

// The 52 naturals (the cards that are not jokers), in index order.
Cards full_deck();

}  // namespace cartes
