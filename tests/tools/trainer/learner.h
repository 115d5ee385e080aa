#pragma once

#include <memory>
#include <vector>

#include "rami/marlene/value_network.h"

namespace cartes::rami::marlene {

struct Example {
  Inputs inputs;
  Forecast target;
};

// Two ways to finish one turn, and how much better the first did with the same hidden cards.
struct Comparison {
  std::array<Inputs, 2> inputs;
  Forecast gap;
};

inline Forecast difference(Forecast one, const Forecast& other) {
  for (int head = 0; head < kHeadCount; ++head) one[head] -= other[head];
  return one;
}

// The network in floats, and Adam's steps on it.
class Learner {
 public:
  explicit Learner(Random random);
  explicit Learner(const Weights& start);

  // Adds to the gradient, and returns the squared error on the lead.
  float learn(const Example& example);
  void learn(const Comparison& comparison, float weight);
  void step(float rate);
  // Leaves `weights.guess` alone.
  void write_to(Weights& weights) const;

 private:
  template <int Rows, int Columns>
  using Matrix = std::array<std::array<float, Columns>, Rows>;

  struct alignas(64) Parameters {
    Matrix<kInputCount, kFirstUnits> first;
    Matrix<kFirstUnits, kSecondUnits> second;
    std::array<float, kSecondUnits> second_biases;
    Matrix<kHeadCount, kSecondUnits> heads;
    std::array<float, kHeadCount> head_biases;
  };

  struct Pass;

  Pass forward(const Inputs& inputs) const;
  void backward(const Inputs& inputs, const Pass& pass, const Forecast& errors, float weight);
  // Calls `visit(float, steps)` on each weight and its place in `weights`.
  static void pair_up(auto& parameters, auto& weights, auto visit);

  std::unique_ptr<Parameters> now_ = std::make_unique<Parameters>();
  std::unique_ptr<Parameters> gradient_ = std::make_unique<Parameters>();
  std::unique_ptr<Parameters> momentum_ = std::make_unique<Parameters>();
  std::unique_ptr<Parameters> variance_ = std::make_unique<Parameters>();
  int steps_ = 0;
};

// How often rivals held the cards that each factor of a GuessModel bears on, and how often it expected them
// to.
struct GuessTally {
  GuessModel held{};
  GuessModel expected{};

  void add(const GuessTally& other);
  // One step of iterative scaling.
  void improve(GuessModel& model, float rate) const;
};

}  // namespace cartes::rami::marlene
