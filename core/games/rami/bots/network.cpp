#include "rami/bots/network.h"

#include <cmath>

namespace cartes::rami {
namespace {

struct Term {
  float value;
  const float* weights;

  [[gnu::always_inline]] float of(int unit) const { return value * weights[unit]; }
};

// Each pass over the units adds four non-zero features, in order. The
// last pass is padded with zeros.
Network::Layer summed(const Network& network, const Network::Layer& start, const Features& features,
                      int first, int end) {
  constexpr int kAtOnce = 4;
  std::array<Term, kFeatureCount + kAtOnce> terms;
  int count = 0;
  for (int feature = first; feature < end; ++feature) {
    terms[count] = {features[feature], network.inputs[feature].data()};
    count += static_cast<int>(features[feature] != 0);
  }
  while (count % kAtOnce != 0) terms[count++] = {0, network.biases.data()};
  Network::Layer sums = start;
  for (int at = 0; at < count; at += kAtOnce) {
    const auto [a, b, c, d] = std::array{terms[at], terms[at + 1], terms[at + 2], terms[at + 3]};
    for (int unit = 0; unit < Network::kHiddenUnits; ++unit)
      sums[unit] = sums[unit] + a.of(unit) + b.of(unit) + c.of(unit) + d.of(unit);
  }
  return sums;
}

}  // namespace

Network unpack_network(const std::int16_t* steps, int units, int first, int end) {
  Network network{};
  const auto next = [&] { return static_cast<float>(*steps++) / Network::kWeightSteps; };
  const auto fill = [&](Network::Layer& layer) { std::generate_n(layer.begin(), units, next); };
  for (int feature = first; feature < end; ++feature) fill(network.inputs[feature]);
  fill(network.biases);
  fill(network.to_win);
  fill(network.to_points);
  network.base.win = next();
  network.base.points = next();
  return network;
}

const Network& normal_network() {
  static constexpr std::array<std::int16_t, Network::kWeightCount> kSteps{
#include "rami/bots/normal.inc"
  };
  static const Network kNormal = unpack_network(kSteps.data(), Network::kHiddenUnits, 0, kFeatureCount);
  return kNormal;
}

Network::Layer Network::shared_sums(const Features& features) const {
  return summed(*this, biases, features, 0, kFirstDiscardFeature);
}

Network::Layer Network::hidden_layer(const Features& features, const Layer& shared) const {
  Layer sums = summed(*this, shared, features, kFirstDiscardFeature, kFeatureCount);
  // ReLU: exactly max(sum, 0), with no branch.
  for (float& sum : sums) sum = (sum + std::abs(sum)) / 2;
  return sums;
}

Network::Prediction Network::predict(const Layer& units) const {
  Prediction result = base;
  for (int unit = 0; unit < kHiddenUnits; ++unit) {
    result.win += units[unit] * to_win[unit];
    result.points += units[unit] * to_points[unit];
  }
  return result;
}

}  // namespace cartes::rami
