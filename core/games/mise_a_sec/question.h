#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cards/card.h"

namespace cartes::sec {

enum class Question : std::uint8_t { Color, Higher, Between, Suit, Rank };

inline constexpr std::array kQuestions{Question::Color, Question::Higher, Question::Between, Question::Suit,
                                       Question::Rank};

// The four suits follow the order of Suit, and the thirteen ranks run from Ace to King.
enum class Choice : std::uint8_t {
  Red,
  Black,
  Higher,
  Lower,
  Inside,
  Outside,
  Spades,
  Hearts,
  Diamonds,
  Clubs,
  Ace,
  King = Ace + kRankCount - 1,
};

inline constexpr int kChoiceCount = static_cast<int>(Choice::King) + 1;

constexpr Choice suit_choice(Suit suit) {
  return static_cast<Choice>(static_cast<int>(Choice::Spades) + static_cast<int>(suit));
}
constexpr Choice rank_choice(int rank) {
  return static_cast<Choice>(static_cast<int>(Choice::Ace) + rank - 1);
}
constexpr Suit suit_of(Choice choice) {
  return static_cast<Suit>(static_cast<int>(choice) - static_cast<int>(Choice::Spades));
}
constexpr int rank_of(Choice choice) { return static_cast<int>(choice) - static_cast<int>(Choice::Ace) + 1; }

// A Tie means that the card has the same rank as a card that it is compared with. It counts as a loss.
enum class Verdict : std::uint8_t { Right, Wrong, Tie };

Question question_of(Choice choice);
std::vector<Choice> choices(Question question);
int references_needed(Question question);
// `references` holds as many cards as the choice's question needs.
Verdict judge(Choice choice, std::span<const Card> references, Card card);

// What a right call earns.
constexpr int flair_for(Question question) {
  return question == Question::Rank ? 10 : question == Question::Suit ? 3 : 1;
}

// A question is written "color", "higher"…; a choice is "red", "inside"…, a suit letter or a rank letter.
std::string_view to_text(Question question);
std::string_view to_text(Choice choice);
std::optional<Question> parse_question(std::string_view text);
std::optional<Choice> parse_choice(std::string_view text);

}  // namespace cartes::sec
