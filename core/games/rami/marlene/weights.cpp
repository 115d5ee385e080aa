#include "rami/marlene/value_network.h"

namespace cartes::rami::marlene {

const Weights& learned_weights() {
  // The file lists the numbers of nested arrays with no braces between them.
#pragma GCC diagnostic ignored "-Wmissing-braces"
  static constexpr Weights kLearned{
#include "rami/marlene/weights.inc"
  };
  return kLearned;
}

}  // namespace cartes::rami::marlene
