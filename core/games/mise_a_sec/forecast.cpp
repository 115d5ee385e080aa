#include "mise_a_sec/forecast.h"

#include <algorithm>

#include "mise_a_sec/view.h"

namespace cartes::sec {
namespace {

// The chance of the likeliest answer, averaged over the references that are still to be drawn.
double best_chance(Question question, Cards& compared) {
  const int left = kDeckSize - static_cast<int>(compared.size());
  double chance = 0;
  if (std::ssize(compared) == references_needed(question)) {
    // A card of a reference's rank never wins, so a whole deck has as many winning cards as what is left.
    const Cards deck = full_deck();
    for (const Choice choice : choices(question)) {
      const auto wins = [&](Card card) { return judge(choice, compared, card) == Verdict::Right; };
      chance = std::max(chance, static_cast<double>(std::ranges::count_if(deck, wins)) / left);
    }
    return chance;
  }
  for (int rank = kAce; rank <= kKing; ++rank) {
    const auto copies = std::ssize(kSuits) - std::ranges::count(compared, rank, &Card::rank);
    compared.emplace_back(rank, Suit::Spades);
    chance += best_chance(question, compared) * static_cast<double>(copies) / left;
    compared.pop_back();
  }
  return chance;
}

}  // namespace

double expected_for_dealer(const Options& options, int players) {
  // Set-up asks in every frame.
  static std::array<double, kQuestions.size()> chances;
  View view{.options = options};
  double expected = 0;
  for (; view.round < std::ssize(options.rounds); ++view.round) {
    double& chance = chances.at(static_cast<int>(question(view)));
    if (Cards compared; chance == 0) chance = best_chance(question(view), compared);
    expected += chance * stake(view) * (players - 1);
  }
  return expected;
}

}  // namespace cartes::sec
