#include "mise_a_sec/options.h"

#include <algorithm>

#include "cards/lists.h"
#include "mise_a_sec/dares.h"

namespace cartes::sec {

bool is_valid(const Options& options) {
  const auto distinct =
      std::ranges::count_if(kQuestions, [&](Question round) { return plays(options, round); });
  return distinct > 0 && distinct == std::ssize(options.rounds) && is_valid(options.dares) &&
         contains(kLimits, options.limit);
}

bool plays(const Options& options, Question question) { return contains(options.rounds, question); }

bool toggle_round(Options& options, Question question) {
  auto& rounds = options.rounds;
  if (!plays(options, question)) {
    rounds.insert(std::ranges::find_if(rounds, [&](Question round) { return round > question; }), question);
    return true;
  }
  if (rounds.size() == 1) return false;
  std::erase(rounds, question);
  return true;
}

bool move_round(Options& options, int from, int to) { return move_item(options.rounds, from, to); }

Options with(Options options, Preset preset) {
  options.rounds = Options().rounds;
  if (preset == Preset::Short) options.rounds.resize(3);
  options.double_or_nothing = true;
  options.rotating_dealer = preset == Preset::EverybodyDeals;
  options.progressive = false;
  return options;
}

}  // namespace cartes::sec
