#pragma once

#include <vector>

#include "rami/rules/rules.h"
#include "text/words.h"

// The text of « Aide ».
namespace cartes::text {

struct Topic {
  Text title;
  Text body;
  // Melds to picture, in card notation, separated by '/'.
  std::string_view examples;
};

std::vector<Topic> sec_rules(bool sober);
std::vector<Topic> rami_rules(const rami::Rules& rules);

}  // namespace cartes::text
