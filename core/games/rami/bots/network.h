#pragma once

#include "rami/bots/outlook.h"

namespace cartes::rami {

// Marlène's judgement of an outlook: one hidden layer of rectified units. It only adds and multiplies, in
// a fixed order, so that every platform gets the same bits.
struct Network {
  static constexpr int kUnits = 64;
  static constexpr float kPointScale = 50;
  static constexpr int kWeightCount = (kFeatureCount + 3) * kUnits + 2;
  // Weights are stored as whole multiples of 1 / kWeightSteps, which is precise enough and compresses well.
  static constexpr float kWeightSteps = 2048;
  using Layer = std::array<float, kUnits>;

  struct Forecast {
    float win = 0;     // the chance of winning the round
    float points = 0;  // the score of the round, divided by kPointScale
  };

  std::array<Layer, kFeatureCount> inputs;
  Layer biases;
  Layer to_win;
  Layer to_points;
  Forecast base;

  // The sums of the features before kFirstByDiscard, which every discard of an approach shares.
  Layer shared_sums(const Outlook& outlook) const;
  Layer units(const Outlook& outlook, const Layer& shared) const;
  Layer units(const Outlook& outlook) const { return units(outlook, shared_sums(outlook)); }
  Forecast forecast(const Layer& units) const;
};

// Learnt by play: see tests/tools/trainer/train.cpp.
const Network& marlene_network();
// A smaller network that knows no house rule, and is never trained again: the yardstick for the other.
const Network& yardstick_network();

}  // namespace cartes::rami
