#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "benchmarks.h"

int main(int count, char** arguments) {
  using namespace cartes::rami;
  constexpr int kRounds = 2000;
  constexpr int kClimbs = 40;
  const std::string_view part = count > 1 ? arguments[1] : "";
  const int amount = count > 2 ? std::atoi(arguments[2]) : part == "hunt" ? kClimbs : kRounds;
  constexpr std::array<std::string_view, 5> kParts{"speed", "solver", "marlene", "strength", "hunt"};
  if (count > 3 || amount < 8 || (count > 1 && std::ranges::count(kParts, part) == 0)) {
    std::fputs("Usage: bench [speed | solver | marlene | strength [ROUNDS] | hunt [CLIMBS]], from 8 up\n",
               stderr);
    return 2;
  }
  if (part.empty() || part == "speed" || part == "solver") time_solver();
  if (part.empty() || part == "speed" || part == "marlene") time_marlene();
  if (part == "hunt") hunt_worst_position(amount);
#ifdef __EMSCRIPTEN__
  // Bots play the same moves in wasm as natively, so here their strength is measured only when asked for.
  if (part.empty()) return 0;
#endif
  if (part.empty() || part == "strength") measure_strength(amount);
}
