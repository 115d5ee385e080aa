#pragma once

#include <string_view>

#include "mise_a_sec/options.h"

// In a game without alcohol, the losers get a dare. An edit that returns false has changed nothing.
namespace cartes::sec {

inline constexpr int kFirstOwnDare = kDaresInAMood;
inline constexpr int kFirstAddedDare = kFirstOwnDare + kMaxOwnDares;
inline constexpr int kDareLimit = kFirstAddedDare + (kMoodCount - 1) * kDaresInAMood;

constexpr bool is_own_dare(int dare) { return dare >= kFirstOwnDare && dare < kFirstAddedDare; }
constexpr int first_dare_of(int mood) { return mood == 0 ? 0 : kFirstAddedDare + (mood - 1) * kDaresInAMood; }
bool is_dare(const Dares& dares, int dare);
bool is_enabled(const Dares& dares, int dare);
std::vector<int> enabled_dares(const Dares& dares);
// What an evening remembers a dare by. For a group's own dare it follows the words, since removing another
// changes its number.
int key_of(const Dares& dares, int dare);
bool is_valid(const Dares& dares);

bool is_dare_too_long(std::string_view typed);
// Whether the players have already written this dare, ignoring case and accents.
bool has_dare(const Dares& dares, std::string_view typed);
// Returns false if the dare is blank, too long or a duplicate, or if the list is full.
bool add_dare(Dares& dares, std::string_view typed);
// These return false if no enabled dare would remain.
bool remove_dare(Dares& dares, int dare);
bool toggle_dare(Dares& dares, int dare);
bool switch_mood(Dares& dares, int mood, bool on);

// Returns the duration that a player's dare gives in digits (« 30 secondes », « 1,5 minute », "1 min 30"), or
// 0.
int seconds_in(std::string_view words);

}  // namespace cartes::sec
