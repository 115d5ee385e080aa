#pragma once

#include <istream>
#include <string>
#include <vector>

namespace cartes::console {

struct CaseReport {
  int expectations = 0;
  std::vector<std::string> failures;  // Each opens with its line number.
};

// Plays a case file on a fresh console. A line is a command, a comment after "#", or "=" and a JSON object
// of fields that the last reply must hold. A refusal that no "=" line checks is a failure too.
// With `reload`, everything goes through a save after each command.
CaseReport run_cases(std::istream& file, bool reload = false);

}  // namespace cartes::console
