#include "mise_a_sec/question.h"

#include <algorithm>

namespace cartes::sec {
namespace {

constexpr std::array kQuestionNames{"color", "higher", "between", "suit", "rank"};
constexpr std::array<const char*, kChoiceCount> kChoiceNames{
    "red", "black", "higher", "lower", "inside", "outside", "S", "H", "D", "C", "A", "2",
    "3",   "4",     "5",      "6",     "7",      "8",       "9", "T", "J", "Q", "K"};

constexpr Verdict right_if(bool right) { return right ? Verdict::Right : Verdict::Wrong; }

}  // namespace

Question question_of(Choice choice) {
  if (choice <= Choice::Black) return Question::Color;
  if (choice <= Choice::Lower) return Question::Higher;
  if (choice <= Choice::Outside) return Question::Between;
  return choice <= Choice::Clubs ? Question::Suit : Question::Rank;
}

std::vector<Choice> choices(Question question) {
  std::vector<Choice> found;
  for (int index = 0; index < kChoiceCount; ++index) {
    if (question_of(static_cast<Choice>(index)) == question) found.push_back(static_cast<Choice>(index));
  }
  return found;
}

int references_needed(Question question) {
  if (question == Question::Between) return 2;
  return question == Question::Higher ? 1 : 0;
}

Verdict judge(Choice choice, std::span<const Card> references, Card card) {
  const int rank = card.rank();
  if (std::ranges::any_of(references, [&](Card reference) { return reference.rank() == rank; })) {
    return Verdict::Tie;
  }
  const auto below =
      std::ranges::count_if(references, [&](Card reference) { return reference.rank() < rank; });
  switch (question_of(choice)) {
    case Question::Color: return right_if(is_red(card.suit()) == (choice == Choice::Red));
    case Question::Higher: return right_if((below == 1) == (choice == Choice::Higher));
    case Question::Between: return right_if((below == 1) == (choice == Choice::Inside));
    case Question::Suit: return right_if(choice == suit_choice(card.suit()));
    case Question::Rank: break;
  }
  return right_if(choice == rank_choice(rank));
}

std::string_view to_text(Question question) { return kQuestionNames[static_cast<int>(question)]; }
std::string_view to_text(Choice choice) { return kChoiceNames[static_cast<int>(choice)]; }

std::optional<Question> parse_question(std::string_view text) {
  for (const Question question : kQuestions) {
    if (to_text(question) == text) return question;
  }
  return std::nullopt;
}

std::optional<Choice> parse_choice(std::string_view text) {
  for (int index = 0; index < kChoiceCount; ++index) {
    if (kChoiceNames[index] == text) return static_cast<Choice>(index);
  }
  return std::nullopt;
}

}  // namespace cartes::sec
