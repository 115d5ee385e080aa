#include "baseline/baseline.h"
#include "benchmarks.h"
#include "match.h"
#include "timing.h"

namespace cartes::rami {
namespace {

// Neither training nor tuning has played these deals.
constexpr std::uint64_t kFirstSeed = 7'000'000;

// Replays one decision, adds the time of each of its slices to `slices`, and returns the total.
double time_slices(const View& view, std::vector<double>& slices, double& rollouts) {
  BotSearch search(view, Level::Expert, 1);
  double total = 0;
  for (bool done = false; !done; done = search.think()) {
    slices.push_back(processor_microseconds([&] { BotSearch(search).think(); }, 2));
    total += slices.back();
  }
  rollouts += search.rollouts();
  return total;
}

}  // namespace

void time_marlene() {
  constexpr int kRounds = 30;
  double rollouts = 0;
  double rollout_time = 0;
  std::vector<double> slices;
  std::vector<double> turns;
  for (int seed = 1; seed <= kRounds; ++seed) {
    const int players = kMinPlayers + seed % 3;
    Game game = deal(players, 0, seed);
    play_round(game, std::vector(players, config_of(Level::Expert)), seed,
               [&](const Game& now, const BotSearch&) {
                 if (now.phase == Phase::Draw) turns.push_back(0);
                 const double time = time_slices(view_of(now, now.player), slices, rollouts);
                 turns.back() += time;
                 if (now.phase == Phase::Play) rollout_time += time;
               });
  }
  print_times("Marlène, a slice", slices);
  print_times("Marlène, a whole turn", turns);
  std::printf("Marlène, rollouts a second: %.0f\n", 1e6 * rollouts / rollout_time);
}

void measure_strength(int expert_rounds) {
  struct Pairing {
    const char* player;
    const char* opponent;
    int players = kMinPlayers;
    const char* rules = "";
  };
  constexpr std::array<Pairing, 18> kPairings{{
      {"beginner", "greedy"},
      {"easy", "greedy"},
      {"normal", "greedy"},
      {"network", "greedy"},
      {"easy", "beginner"},
      {"normal", "easy"},
      {"easy", "beginner", kMinPlayers, "rules=51"},
      {"normal", "easy", kMinPlayers, "rules=51"},
      {"expert", "network"},
      {"expert", "greedy"},
      {"expert", "greedy", kMinPlayers, "rules=51"},
      {"expert", "normal"},
      {"expert", "normal", kMinPlayers, "rules=51"},
      {"expert", "normal", kMinPlayers, "rules=71"},
      {"expert", "normal", kMinPlayers, "match=rounds:5"},
      {"expert", "normal", 4, "match=rounds:5"},
      {"expert", "normal", 4, "rules=51"},
      {"expert", "greedy", 4},
  }};
  for (const auto& [player, opponent, players, rules] : kPairings) {
    const BotConfig config = *config_named(player);
    // The levels that lay their melds at once play quickly.
    const int rounds = config.may_hold_melds ? expert_rounds : 2 * expert_rounds;
    std::printf("%s against %d %s [%s], %d rounds: ", player, players - 1, opponent, rules, rounds);
    print(play_match(config, *config_named(opponent), players, rounds, kFirstSeed, *parse_rules(rules)));
  }
}

}  // namespace cartes::rami
