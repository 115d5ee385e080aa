#pragma once

#include <string_view>

#include "mise_a_sec/options.h"

// In a game without alcohol, the losers get a dare. An edit that returns false has changed nothing.
namespace cartes::sec {

inline int count_of(const Dares& dares) { return kDareCount + static_cast<int>(dares.own.size()); }
std::vector<int> enabled_dares(const Dares& dares);
bool is_valid(const Dares& dares);

bool is_dare_too_long(std::string_view typed);
// Whether the players have already written this dare, ignoring case and accents.
bool has_dare(const Dares& dares, std::string_view typed);
// Returns false if the dare is blank, too long or a duplicate, or if the list is full.
bool add_dare(Dares& dares, std::string_view typed);
// Both return false if no enabled dare would remain.
bool remove_dare(Dares& dares, int dare);
bool toggle_dare(Dares& dares, int dare);

// Returns the duration that a player's dare gives in digits (« 30 secondes », « 1,5 minute », "1 min 30"), or
// 0.
int seconds_in(std::string_view words);

}  // namespace cartes::sec
