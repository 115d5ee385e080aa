#pragma once

#include "party/owner.h"

namespace cartes::save {

std::string write_owner(const Owner& owner);
// Accepts any bytes. A text that cannot be read gives an owner of whom nothing is known.
Owner read_owner(std::string_view text);

}  // namespace cartes::save
