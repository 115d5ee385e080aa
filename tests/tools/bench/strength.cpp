#include "baseline/baseline.h"
#include "benchmarks.h"
#include "match.h"
#include "rami/review/review.h"
#include "timing.h"

namespace cartes::rami {
namespace {

// Neither training nor tuning has played these deals.
constexpr std::uint64_t kFirstSeed = 7'000'000;

// Runs two like searches, adds the faster time of each slice to `slices`, and returns the total.
template <class Job>
double time_slices(Job& one, Job& other, std::vector<double>& slices) {
  double total = 0;
  while (!one.think(0)) {
    slices.push_back(std::min(processor_microseconds([&] { one.think(); }),
                              processor_microseconds([&] { other.think(); })));
    total += slices.back();
  }
  return total;
}

}  // namespace

void time_marlene() {
  constexpr int kRounds = 30;
  double playouts = 0;
  double playout_time = 0;
  std::vector<double> slices;
  std::vector<double> turns;
  std::vector<double> review_slices;
  std::vector<double> reviews;
  for (int seed = 1; seed <= kRounds; ++seed) {
    const int players = kMinPlayers + seed % 3;
    Game game = deal(players, 0, seed);
    play_round(game, std::vector(players, config_of(Level::Expert)), seed,
               [&](const Game& now, const Actions&) {
                 if (now.phase == Phase::Draw) turns.push_back(0);
                 marlene::ExpertSearch one(view_of(now, now.player), {}, 1);
                 marlene::ExpertSearch other(one.view(), {}, 1);
                 const double time = time_slices(one, other, slices);
                 turns.back() += time;
                 if (now.phase == Phase::Play) playout_time += time;
                 if (one.deliberation() != nullptr) playouts += one.deliberation()->playouts();
               });
    game = deal(players, 0, seed, rules_of(kPresets[seed % 2]));
    play_round(game, std::vector(players, config_of(Level::Beginner)), seed);
    const Replay replay(view_of(game, 0), final_hands(game));
    Reviewer one(replay, 0);
    Reviewer other(replay, 0);
    reviews.push_back(time_slices(one, other, review_slices));
  }
  print_times("Marlène, a slice", slices);
  print_times("Marlène, a whole turn", turns);
  std::printf("Marlène, playouts a second: %.0f\n", 1e6 * playouts / playout_time);
  print_times("A beginner's review, a slice", review_slices);
  print_times("A beginner's review, whole", reviews);
}

void measure_strength(int rounds) {
  const auto measure = [&](const char* player, const char* opponent, int players, const Rules& rules) {
    std::printf("%s against %d %s [%s], %d rounds: ", player, players - 1, opponent, to_text(rules).c_str(),
                rounds);
    print(play_match(*config_named(player), *config_named(opponent), players, rounds, kFirstSeed, rules));
  };
  for (const char* level : {"beginner", "easy", "normal", "expert"})
    measure(level, "greedy", kMinPlayers, {});
  measure("expert", "network", kMinPlayers, {});
  for (const Preset preset : kPresets) {
    measure("easy", "beginner", kMinPlayers, rules_of(preset));
    measure("normal", "easy", kMinPlayers, rules_of(preset));
    measure("expert", "normal", kMinPlayers, rules_of(preset));
  }
  for (const int players : {4, kMaxPlayers}) measure("expert", "normal", players, rules_of(Preset::FiftyOne));
}

}  // namespace cartes::rami
