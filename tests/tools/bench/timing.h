#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <vector>

namespace cartes::rami {

// Times `work` by the wall clock, which is cheap enough to read around work of under a microsecond.
template <class Work>
double microseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

// Times `work` in processor time, which a busy machine does not inflate. Wasm has only the wall clock, so the
// fastest of `runs` runs is returned.
template <class Work>
double processor_microseconds(Work work, int runs = 1) {
  double fastest = 0;
  for (int run = 0; run < runs; ++run) {
    const std::clock_t start = std::clock();
    work();
    const double time = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    fastest = run == 0 ? time : std::min(fastest, time);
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
