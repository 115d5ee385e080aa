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
  const bool is_full = preset == Preset::Full;
  if (is_full) std::erase(options.rounds, Question::Rank);
  options.double_or_nothing = true;
  options.rotating_dealer = is_full;
  options.progressive = false;
  options.finale = is_full ? Finale::Both : Finale::Off;
  static_assert(kFullPresetLimit == kLimits.back());
  if (is_full && !options.sober && options.limit == kNoLimit) options.limit = kFullPresetLimit;
  return options;
}

Options with_alcohol(Options options, bool has_alcohol) {
  const bool is_full = with(options, Preset::Full) == options;
  options.sober = !has_alcohol;
  return is_full ? with(std::move(options), Preset::Full) : options;
}

}  // namespace cartes::sec
