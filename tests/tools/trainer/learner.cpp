#include "learner.h"

#include <cmath>

namespace cartes::rami::marlene {
namespace {

// The lead decides most choices, so it gets most of the network.
constexpr float loss_weight(int head) { return head == kLead ? 1.F : head < kFirstLoss ? 0.35F : 0.12F; }
constexpr float kLargestWeight = 6;
constexpr float kWeightDecay = 0.01F;

template <std::size_t Size>
void add_scaled(std::array<float, Size>& __restrict sums, const std::array<float, Size>& __restrict row,
                float scale) {
  for (std::size_t index = 0; index < Size; ++index) sums[index] += scale * row[index];
}

template <std::size_t Size>
float dot(const std::array<float, Size>& one, const std::array<float, Size>& other) {
  float sum = 0;
  for (std::size_t index = 0; index < Size; ++index) sum += one[index] * other[index];
  return sum;
}

}  // namespace

void Learner::pair_up(auto& parameters, auto& weights, auto visit) {
  const auto layer = [&](auto& rows, auto& steps) {
    const std::size_t units = rows[0].size();
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t unit = 0; unit < units; ++unit)
        visit(rows[row][unit], steps[(row / 2 * units + unit) * 2 + row % 2]);
    }
  };
  layer(parameters.first, weights.first);
  layer(parameters.second, weights.second);
  for (int unit = 0; unit < kSecondUnits; ++unit)
    visit(parameters.second_biases[unit], weights.second_biases[unit]);
  for (int head = 0; head < kHeadCount; ++head) {
    for (int unit = 0; unit < kSecondUnits; ++unit)
      visit(parameters.heads[head][unit], weights.heads[head][unit]);
    visit(parameters.head_biases[head], weights.head_biases[head]);
  }
}

Learner::Learner(Random random) {
  const auto fill = [&](auto& rows, float range) {
    for (auto& row : rows) {
      for (float& weight : row) weight = range * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
  };
  fill(now_->first, 0.2F);
  fill(now_->second, 0.15F);
  fill(now_->heads, 0.01F);
  now_->second_biases.fill(0.1F);
}

Learner::Learner(const Weights& start) {
  pair_up(*now_, start,
          [](float& weight, std::int16_t steps) { weight = static_cast<float>(steps) / kWeightSteps; });
}

void Learner::write_to(Weights& weights) const {
  pair_up(*now_, weights, [](float weight, std::int16_t& steps) {
    steps = static_cast<std::int16_t>(std::lrint(weight * kWeightSteps));
  });
}

// What the network computed from one set of inputs. The lists name those that are not zero.
struct Learner::Pass {
  std::array<int, kInputCount> inputs;
  int input_count = 0;
  std::array<int, kFirstUnits> active;
  int active_count = 0;
  std::array<float, kFirstUnits> first{};
  std::array<float, kSecondUnits> second;
  Forecast forecast;
};

Learner::Pass Learner::forward(const Inputs& inputs) const {
  Pass pass;
  int found = 0;
  for (int input = 0; input < kInputCount; ++input) {
    pass.inputs[found] = input;
    found += inputs[input] != 0 ? 1 : 0;
  }
  pass.input_count = std::exchange(found, 0);
  std::array<float, kFirstUnits> first{};
  for (const int input : std::span(pass.inputs).first(pass.input_count))
    add_scaled(first, now_->first[input], static_cast<float>(inputs[input]) / kInputSteps);
  pass.first = first;
  for (int unit = 0; unit < kFirstUnits; ++unit) {
    pass.active[found] = unit;
    found += first[unit] > 0 ? 1 : 0;
  }
  pass.active_count = found;
  std::array<float, kSecondUnits> second = now_->second_biases;
  for (const int unit : std::span(pass.active).first(found))
    add_scaled(second, now_->second[unit], first[unit]);
  for (int unit = 0; unit < kSecondUnits; ++unit) pass.second[unit] = std::max(second[unit], 0.F);
  for (int head = 0; head < kHeadCount; ++head)
    pass.forecast[head] = now_->head_biases[head] + dot(now_->heads[head], pass.second);
  return pass;
}

void Learner::backward(const Inputs& inputs, const Pass& pass, const Forecast& errors, float weight) {
  std::array<float, kSecondUnits> second_errors{};
  for (int head = 0; head < kHeadCount; ++head) {
    const float error = weight * loss_weight(head) * errors[head];
    gradient_->head_biases[head] += error;
    add_scaled(gradient_->heads[head], pass.second, error);
    add_scaled(second_errors, now_->heads[head], error);
  }
  // A little of the error reaches a silent unit, so that none stays silent for good.
  for (int unit = 0; unit < kSecondUnits; ++unit) second_errors[unit] *= pass.second[unit] > 0 ? 1 : 0.01F;
  add_scaled(gradient_->second_biases, second_errors, 1);
  std::array<float, kFirstUnits> first_errors{};
  for (const int unit : std::span(pass.active).first(pass.active_count)) {
    add_scaled(gradient_->second[unit], second_errors, pass.first[unit]);
    first_errors[unit] = dot(now_->second[unit], second_errors);
  }
  for (const int input : std::span(pass.inputs).first(pass.input_count))
    add_scaled(gradient_->first[input], first_errors, static_cast<float>(inputs[input]) / kInputSteps);
}

float Learner::learn(const Example& example) {
  const Pass pass = forward(example.inputs);
  const Forecast errors = difference(pass.forecast, example.target);
  backward(example.inputs, pass, errors, 1);
  return errors[kLead] * errors[kLead];
}

void Learner::learn(const Comparison& comparison, float weight) {
  const auto& [one, other] = comparison.inputs;
  const std::array passes{forward(one), forward(other)};
  const Forecast errors = difference(difference(passes[0].forecast, passes[1].forecast), comparison.gap);
  backward(one, passes[0], errors, weight);
  backward(other, passes[1], errors, -weight);
}

void Learner::step(float rate) {
  const auto floats = [](const std::unique_ptr<Parameters>& parameters) {
    return std::span(reinterpret_cast<float*>(parameters.get()), sizeof(Parameters) / sizeof(float));
  };
  const auto [weights, slopes, momenta, variances] =
      std::array{floats(now_), floats(gradient_), floats(momentum_), floats(variance_)};
  constexpr int kWarmUpSteps = 1000;
  rate *= std::min(1.F, static_cast<float>(++steps_) / kWarmUpSteps);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    // The tiny constant keeps an unused weight's averages from becoming subnormal floats, which are slow.
    const float slope = slopes[index] + 1e-9F;
    slopes[index] = 0;
    momenta[index] += 0.1F * (slope - momenta[index]);
    variances[index] += 0.002F * (slope * slope - variances[index]);
    const float move = momenta[index] / (std::sqrt(variances[index]) + 1e-3F) + kWeightDecay * weights[index];
    weights[index] = std::max(-kLargestWeight, std::min(kLargestWeight, weights[index] - rate * move));
  }
}

void GuessTally::add(const GuessTally& other) {
  for (int situation = 0; situation < kSituationCount; ++situation) {
    add_scaled(held[situation], other.held[situation], 1);
    add_scaled(expected[situation], other.expected[situation], 1);
  }
}

void GuessTally::improve(GuessModel& model, float rate) const {
  // It steadies the clues that are seldom seen.
  constexpr float kPrior = 20;
  for (int situation = 0; situation < kSituationCount; ++situation) {
    for (std::size_t factor = 0; factor < model[situation].size(); ++factor) {
      model[situation][factor] *=
          std::pow((held[situation][factor] + kPrior) / (expected[situation][factor] + kPrior), rate);
    }
  }
}

}  // namespace cartes::rami::marlene
