#include "rami/bots/network.h"

namespace cartes::rami {
namespace {

constexpr Network unpack(const std::array<std::int16_t, Network::kWeightCount>& steps) {
  std::array<float, Network::kWeightCount> weights{};
  for (int index = 0; index < Network::kWeightCount; ++index) {
    weights[index] = static_cast<float>(steps[index]) / Network::kWeightSteps;
  }
  return std::bit_cast<Network>(weights);
}

}  // namespace

const Network& marlene_network() {
  static constexpr Network kMarlene = unpack({
#include "rami/bots/marlene.inc"
  });
  return kMarlene;
}

Network::Layer Network::units(const Outlook& outlook) const {
  Layer sums = biases;
  for (int feature = 0; feature < kFeatureCount; ++feature) {
    const float value = outlook[feature];
    if (value == 0) continue;
    for (int unit = 0; unit < kUnits; ++unit) sums[unit] += value * inputs[feature][unit];
  }
  for (float& sum : sums) sum = sum > 0 ? sum : 0;
  return sums;
}

Network::Forecast Network::forecast(const Layer& units) const {
  Forecast result = base;
  for (int unit = 0; unit < kUnits; ++unit) {
    result.win += units[unit] * to_win[unit];
    result.points += units[unit] * to_points[unit];
  }
  return result;
}

}  // namespace cartes::rami
