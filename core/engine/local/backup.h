#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "local/save.h"

// Saves other than the one in play: those set aside in a store, and files.
namespace cartes::save {

// The valid texts set aside that differ from `current` and from each other, latest first.
std::vector<Loaded> restorable(std::span<const std::string> set_aside, const Device& current);
// Whether replacing `current` would lose something that is not set aside already.
bool needs_setting_aside(std::span<const std::string> set_aside, const Device& current);

// When a save was written. Empty if its revision is no plausible date, as when the phone's clock was wrong.
std::optional<Seconds> written_at(Revision revision);

struct ReadFile {
  Loaded save;
  std::optional<FileFault> fault;
};

// Accepts any bytes, and tells a file that is no save from a damaged one.
ReadFile read_file(std::string_view text);

}  // namespace cartes::save
