#include "rami/marlene/value_network.h"

#include <cstring>

#include "rami/marlene/lanes.h"

namespace cartes::rami::marlene {
namespace {

constexpr int kFirstShift = std::countr_zero(unsigned{kInputSteps * kWeightSteps / kUnitSteps});
constexpr int kSecondShift = std::countr_zero(unsigned{kWeightSteps});
constexpr float kPerHeadStep = 1.F / (kUnitSteps * kWeightSteps);
// This many vectors of sums stay in registers while the inputs go by.
constexpr int kVectorsAtOnce = 8;
constexpr int kUnitsAtOnce = kVectorsAtOnce * kLanes;

// The pairs of inputs that are not both zero, and where each one's weights are.
struct ActivePairs {
  std::array<std::int32_t, kFirstUnits / 2> values;
  std::array<const std::int16_t*, kFirstUnits / 2> rows;
  int count = 0;

  ActivePairs(const std::int16_t* inputs, int size, const std::int16_t* weights, int units) {
    int found = 0;
    for (int input = 0; input < size; input += 2, weights += 2 * units) {
      std::int32_t both = 0;
      std::memcpy(&both, inputs + input, sizeof both);
      values[found] = both;
      rows[found] = weights;
      found += both != 0 ? 1 : 0;
    }
    count = found;
  }

  [[gnu::always_inline]] void add_to_units(int first, const std::int32_t* start, std::int32_t* sums) const {
    std::array<Lanes, kVectorsAtOnce> lanes;
#pragma GCC unroll 8
    for (int vector = 0; vector < kVectorsAtOnce; ++vector)
      lanes[vector] = load(start + first + vector * kLanes);
    for (int pair = 0; pair < count; ++pair) {
      const Lanes both = repeated(values[pair]);
      const std::int16_t* row = rows[pair] + 2 * first;
#pragma GCC unroll 8
      for (int vector = 0; vector < kVectorsAtOnce; ++vector)
        lanes[vector] += dot_pairs(both, load(row + 2 * vector * kLanes));
    }
#pragma GCC unroll 8
    for (int vector = 0; vector < kVectorsAtOnce; ++vector)
      store(sums + first + vector * kLanes, lanes[vector]);
  }
};

void activate(const std::int32_t* sums, int count, int shift, std::int16_t* units) {
  for (int unit = 0; unit < count; unit += 2 * kLanes)
    store(units + unit, relu(narrowed(load(sums + unit) >> shift, load(sums + unit + kLanes) >> shift)));
}

}  // namespace

void quantise(const float* values, int count, std::int16_t* inputs) {
  for (int input = 0; input < count; input += 2 * kLanes) {
    store(inputs + input,
          narrowed(truncated(values + input, kInputSteps), truncated(values + input + kLanes, kInputSteps)));
  }
}

void add_inputs(const Weights& weights, const Inputs& inputs, int first, int end, const FirstSums& start,
                FirstSums& sums) {
  const ActivePairs pairs(&inputs[first], end - first, &weights.first[first * kFirstUnits], kFirstUnits);
  for (int unit = 0; unit < kFirstUnits; unit += kUnitsAtOnce)
    pairs.add_to_units(unit, start.data(), sums.data());
}

SecondUnits second_layer(const Weights& weights, const FirstSums& sums) {
  static_assert(kSecondUnits == kUnitsAtOnce);
  std::array<std::int16_t, kFirstUnits> first;
  activate(sums.data(), kFirstUnits, kFirstShift, first.data());
  std::array<std::int32_t, kSecondUnits> second;
  for (int unit = 0; unit < kSecondUnits; ++unit) second[unit] = weights.second_biases[unit] * kUnitSteps;
  ActivePairs(first.data(), kFirstUnits, weights.second.data(), kSecondUnits)
      .add_to_units(0, second.data(), second.data());
  SecondUnits units;
  activate(second.data(), kSecondUnits, kSecondShift, units.data());
  return units;
}

Forecast forecast_of(const Weights& weights, const SecondUnits& units) {
  Forecast forecast;
  for (int head = 0; head < kHeadCount; ++head) {
    std::int64_t sum = std::int64_t{weights.head_biases[head]} * kUnitSteps;
    for (int unit = 0; unit < kSecondUnits; ++unit)
      sum += std::int64_t{weights.heads[head][unit]} * units[unit];
    forecast[head] = static_cast<float>(sum) * kPerHeadStep;
  }
  return forecast;
}

ValueHead::ValueHead(const Weights& weights, const Stakes& stakes) {
  for (int head = 0; head < kHeadCount; ++head) {
    const float weight = stakes.weights[head] * kPerHeadStep;
    bias_ += weight * static_cast<float>(weights.head_biases[head] * kUnitSteps);
    for (int unit = 0; unit < kSecondUnits; ++unit) weights_[unit] += weight * weights.heads[head][unit];
  }
}

float ValueHead::value_of(const SecondUnits& units) const {
  std::array<float, 2 * kLanes> sums{};
  for (std::size_t unit = 0; unit < kSecondUnits; unit += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane)
      sums[lane] += weights_[unit + lane] * units[unit + lane];
  }
  return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7])) + bias_;
}

}  // namespace cartes::rami::marlene
