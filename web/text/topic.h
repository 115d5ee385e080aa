#pragma once

#include "text/pattern.h"

namespace cartes::text {

// One section of a game's help.
struct Topic {
  Text title;
  Text body;
  // Melds to picture, in card notation, separated by '/'.
  std::string_view examples;
};

}  // namespace cartes::text
