#pragma once

#include "rami/bots/features.h"

namespace cartes::rami {

// The normal level's value network, with one hidden layer of ReLU units. It only adds and multiplies, in a
// fixed order, so that every platform gets the same bits.
struct Network {
  static constexpr int kHiddenUnits = 64;
  static constexpr float kPointScale = 50;
  static constexpr int kWeightCount = (kFeatureCount + 3) * kHiddenUnits + 2;
  // Weights are stored as whole multiples of 1 / kWeightSteps, which is precise enough and compresses well.
  static constexpr float kWeightSteps = 2048;
  using Layer = std::array<float, kHiddenUnits>;

  struct Prediction {
    float win = 0;     // the chance of winning the round
    float points = 0;  // the score of the round, divided by kPointScale
  };

  std::array<Layer, kFeatureCount> inputs;
  Layer biases;
  Layer to_win;
  Layer to_points;
  Prediction base;

  // The weighted sums of the features before kFirstDiscardFeature, which all discards of a grouping share.
  Layer shared_sums(const Features& features) const;
  Layer hidden_layer(const Features& features, const Layer& shared) const;
  Layer hidden_layer(const Features& features) const { return hidden_layer(features, shared_sums(features)); }
  Prediction predict(const Layer& units) const;
};

// `steps` covers `units` hidden units, and the features from `first` up to `end`. All other weights are zero.
Network unpack_network(const std::int16_t* steps, int units, int first, int end);
// The weights were learnt by self-play. They are never trained again, so that the level keeps its strength.
const Network& normal_network();

}  // namespace cartes::rami
