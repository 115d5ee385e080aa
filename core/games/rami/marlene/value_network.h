#pragma once

#include "rami/marlene/guess.h"
#include "rami/marlene/stakes.h"

// Marlène's value network: two hidden layers of ReLU units, in integers, so that every platform gets the same
// bits.
namespace cartes::rami::marlene {

// The inputs come in three parts, each summed only when it changes.
inline constexpr int kSettingInputs = 56;   // the rules, the rivals and the match: once a turn
inline constexpr int kGroupingInputs = 48;  // once for each grouping
inline constexpr int kDiscardInputs = 56;   // once for each discard
inline constexpr int kInputCount = kSettingInputs + kGroupingInputs + kDiscardInputs;
inline constexpr int kFirstUnits = 128;
inline constexpr int kSecondUnits = 32;

// How many steps make 1.
inline constexpr int kInputSteps = 512;
inline constexpr int kWeightSteps = 2048;
inline constexpr int kUnitSteps = 1024;

using Inputs = std::array<std::int16_t, kInputCount>;
using FirstSums = std::array<std::int32_t, kFirstUnits>;
using SecondUnits = std::array<std::int16_t, kSecondUnits>;

// All that training learns. In a layer, the weights of two neighbouring inputs alternate, unit by unit.
struct alignas(16) Weights {
  std::array<std::int16_t, kInputCount * kFirstUnits> first;
  std::array<std::int16_t, kFirstUnits * kSecondUnits> second;
  SecondUnits second_biases;
  std::array<SecondUnits, kHeadCount> heads;
  std::array<std::int16_t, kHeadCount> head_biases;
  GuessModel guess;
};

// Written by tests/tools/trainer.
const Weights& learned_weights();

// Rounds down to the inputs' steps. `count` is a multiple of 8.
void quantise(const float* values, int count, std::int16_t* inputs);
// Adds the inputs from `first` up to `end`, both even, to the sums in `start`.
void add_inputs(const Weights& weights, const Inputs& inputs, int first, int end, const FirstSums& start,
                FirstSums& sums);
SecondUnits second_layer(const Weights& weights, const FirstSums& sums);
Forecast forecast_of(const Weights& weights, const SecondUnits& units);

// The heads, folded into one by the stakes.
class ValueHead {
 public:
  ValueHead(const Weights& weights, const Stakes& stakes);
  float value_of(const SecondUnits& units) const;

 private:
  std::array<float, kSecondUnits> weights_{};
  float bias_ = 0;
};

}  // namespace cartes::rami::marlene
