#pragma once

#include "local/device.h"
#include "local/faults.h"
#include "text/words.h"

namespace cartes::text {

struct NamedGame {
  std::string_view id;
  Phrase name;
};

// Summarises a save: a line for each game under way, or else the names on its lists.
Text save_summary(const Device& device, std::span<const NamedGame> games);
// The notice to show at start-up; empty if there is none.
std::string_view finding_words(save::Finding finding);
Text file_refusal(save::FileFault fault);

}  // namespace cartes::text
