#pragma once

#include <cstdint>
#include <utility>

namespace cartes {

// SplitMix64. The standard's shuffle and distributions differ between libraries, and a seed must
// deal the same cards natively and in wasm.
struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
  }

  // Returns a number from 0 to bound - 1. The bias is under bound / 2^32.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  template <class Range>
  constexpr void shuffle(Range& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

  bool operator==(const Random&) const = default;
};

}  // namespace cartes
