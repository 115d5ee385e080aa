#pragma once

#include <cstdlib>
#include <string>

namespace cartes::rami {

// A quick sample, unless the environment variable asks for another size.
inline int sample_size(const char* variable, int quick) {
  const char* asked = std::getenv(variable);
  return asked != nullptr ? std::stoi(asked) : quick;
}

}  // namespace cartes::rami
