#pragma once

#include <string_view>

#include "mise_a_sec/options.h"

// The dares that a game without alcohol ends on. An edit that returns false has changed nothing.
namespace cartes::sec {

inline int count_of(const Dares& dares) { return kDareCount + static_cast<int>(dares.own.size()); }
// Those that are switched on, in order.
std::vector<int> enabled_dares(const Dares& dares);
bool is_valid(const Dares& dares);

bool is_dare_too_long(std::string_view typed);
// Whether the group has already written it, give or take case and accents.
bool has_dare(const Dares& dares, std::string_view typed);
// False if it is blank, too long, a repeat, or one too many.
bool add_dare(Dares& dares, std::string_view typed);
// These two keep one dare to draw.
bool remove_dare(Dares& dares, int dare);
bool toggle_dare(Dares& dares, int dare);

// The duration that one of the group's dares states in figures (« 30 secondes », « 1,5 minute », "1 min 30");
// else 0.
int seconds_in(std::string_view words);

}  // namespace cartes::sec
