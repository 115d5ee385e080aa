#include "rami/solver/solver.h"

#include "benchmarks.h"
#include "rami/positions.h"
#include "rami/self_play.h"
#include "timing.h"

namespace cartes::rami {
namespace {

constexpr std::size_t kPositions = 100'000;
constexpr int kFullHand = kHandSize + 1;

// The slowest that `bench hunt` has found.
constexpr std::string_view kWorst =
    "hands=AD,AD,9D,TD,8D,QD,2D,7S,TC,AH,6D,8C,5D,JH/KH opened=1,1 phase=play "
    "table=JK,6C,6S/4D,JK,JK,7D,8D/2C,3C,JK,5C/9S,TS,JS,QS,KS/JC,QC,KC/7H,8H,9H/4D,JK,6D,7D/"
    "3H,4H,5H,6H/7C,8C,9C/TD,JD,QD/TS,TH,JK/AS,2S,3S/TC,JC,QC/3S,3H,3D,3C";

void solve_once(const Position& position) {
  [[maybe_unused]] static volatile int sink = 0;
  const auto plan = best_turn_from(position);
  sink = plan ? plan->points : -1;
}

// Times the whole list in several passes, so that no position runs twice in a row on warm caches.
void time_each(const char* title, const std::vector<Position>& positions) {
  std::vector<double> times(positions.size(), 1e9);
  for (int pass = 0; pass < 3; ++pass) {
    for (std::size_t index = 0; index < positions.size(); ++index) {
      times[index] = std::min(times[index], microseconds([&] { solve_once(positions[index]); }));
    }
  }
  print_times(title, times);
}

std::vector<Position> jokerless_hands() {
  Random random{1};
  Cards pack = joined(full_deck(), full_deck());
  std::vector<Position> positions;
  while (positions.size() < kPositions) {
    random.shuffle(pack);
    positions.push_back({Cards(pack.begin(), pack.begin() + kFullHand)});
  }
  return positions;
}

// Seats one bot of each level. Marlène holds melds back, so her hands give the larger searches.
std::vector<Position> self_play_positions() {
  const std::vector configs{config_of(Level::Greedy), config_of(Level::Easy), config_of(Level::Normal),
                            config_of(Level::Expert)};
  std::vector<Position> positions;
  for (int seed = 1; positions.size() < kPositions / 2; ++seed) {
    Game game = deal(4, seed % 4, seed);
    play_round(game, configs, seed);
    for (const PastTurn& turn : game.past_turns) positions.push_back(turn.start);
  }
  return positions;
}

Position mutated(Position position, Random& random) {
  const Neighbourhood anywhere;
  const int meld = random.below(position.table.size() + 1);
  const int change = random.below(10);
  if (change < 4) {
    position.hand[random.below(kFullHand)] = random.below(10) == 0 ? Card::joker() : anywhere.card(random);
  } else if (change == 4) {
    position.opened = !position.opened;
  } else if (meld == std::ssize(position.table) || change < 7) {
    position.table.push_back(anywhere.meld(random));
  } else if (change < 9) {
    position.table[meld] = anywhere.meld(random);
  } else {
    position.table.erase(position.table.begin() + meld);
  }
  return position;
}

}  // namespace

void time_solver() {
  time_each("Solver, jokerless 14-card hands", jokerless_hands());
  time_each("Solver, four-player self-play", self_play_positions());
  const Position worst = position_of(game_from(kWorst));
  std::printf("Solver, the worst position found: %.2f ms\n",
              processor_microseconds([&] { solve_once(worst); }, 10) / 1000);
}

void hunt_worst_position(int climbs) {
  constexpr std::clock_t kClimbTime = 2 * CLOCKS_PER_SEC;
  Random random{1};
  double record = 0;
  for (int climb = 0; climb < climbs; ++climb) {
    Position position = dense_position(random, kFullHand, random.below(12));
    position.jokers_owed = 0;
    double longest = 0;
    const std::clock_t end = std::clock() + kClimbTime;
    while (std::clock() < end) {
      const Position next = mutated(position, random);
      if (!is_possible(next) || processor_microseconds([&] { solve_once(next); }) <= longest) continue;
      const double time = processor_microseconds([&] { solve_once(next); });
      if (time <= longest) continue;
      longest = time;
      position = next;
    }
    if (longest <= record) continue;
    record = longest;
    std::printf("%.2f ms: %s\n", record / 1000, to_text(position).c_str());
    std::fflush(stdout);
  }
}

}  // namespace cartes::rami
