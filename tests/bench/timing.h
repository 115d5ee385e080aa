#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

namespace cartes::rami {

// The fastest of a few runs: on a shared machine, the others include the time that it was busy elsewhere.
template <class Work>
double microseconds(Work work, int runs = 3) {
  double fastest = 0;
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
    fastest = run == 0 ? time.count() : std::min(fastest, time.count());
  }
  return fastest;
}

inline void print_times(const char* title, std::vector<double> times) {
  std::ranges::sort(times);
  const auto at = [&](double share) { return times[static_cast<std::size_t>(share * (times.size() - 1))]; };
  std::printf("%s (%zu): median %.2f µs, 99.9th percentile %.1f µs, longest %.1f µs\n", title, times.size(),
              at(0.5), at(0.999), times.back());
  std::fflush(stdout);
}

}  // namespace cartes::rami
