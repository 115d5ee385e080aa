#pragma once

#include <cstdio>
#include <fstream>
#include <string>

#include "rami/marlene/value_network.h"

// core/games/rami/marlene/weights.inc: a comment, then the fields of Weights in order.
namespace cartes::rami::marlene {

void for_each_weight(auto& weights, auto visit) {
  const auto each = [&](auto& list) {
    for (auto& weight : list) visit(weight);
  };
  each(weights.first);
  each(weights.second);
  each(weights.second_biases);
  for (auto& head : weights.heads) each(head);
  each(weights.head_biases);
  for (auto& factors : weights.guess) each(factors);
}

inline void print_weights(std::FILE* file, const Weights& weights) {
  constexpr int kPerLine = 20;
  std::fputs("// Written by tests/tools/trainer: the fields of Weights.", file);
  int printed = 0;
  for_each_weight(weights, [&]<class Number>(const Number& weight) {
    if (printed++ % kPerLine == 0) std::fputc('\n', file);
    std::fprintf(file, std::is_integral_v<Number> ? "%.0f," : "%.4fF,", static_cast<double>(weight));
  });
  std::fputc('\n', file);
}

inline bool read_weights(const char* path, Weights& weights) {
  std::ifstream file(path);
  std::string word;
  std::getline(file, word);
  for_each_weight(weights, [&]<class Number>(Number& weight) {
    if (std::getline(file, word, ',')) weight = static_cast<Number>(std::stof(word));
  });
  return file.good();
}

}  // namespace cartes::rami::marlene
