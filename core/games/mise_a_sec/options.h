#pragma once

#include <array>
#include <string>
#include <vector>

#include "mise_a_sec/question.h"

namespace cartes::sec {

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 8;
inline constexpr int kNoLimit = 0;
inline constexpr std::array kLimits{kNoLimit, 5, 10, 15, 20};

inline constexpr int kDareCount = 10;
inline constexpr int kMaxOwnDares = 10;
// In characters as a reader counts them, and in bytes, so that a room's rules fit in one frame.
inline constexpr int kMaxDareLength = 100;
inline constexpr std::size_t kMaxDareBytes = 160;

// A dare is a number: the game's own come first, then the group's.
struct Dares {
  std::vector<std::string> own;
  std::vector<int> off;

  bool operator==(const Dares&) const = default;
};

struct Options {
  std::vector<Question> rounds{kQuestions.begin(), kQuestions.end()};  // In the order played.
  bool double_or_nothing = true;
  bool rotating_dealer = false;
  bool carte_blanche = false;
  bool progressive = false;
  bool aid = false;
  int limit = kNoLimit;  // The most sips per player in an evening. Ignored when sober.
  bool sober = false;    // Points replace sips.
  Dares dares;

  bool operator==(const Options&) const = default;
};

// Valid options have one to five different rounds, a limit that is listed in kLimits, and a dare to draw.
bool is_valid(const Options& options);

bool plays(const Options& options, Question question);
// Removes a round, or puts it back before the first round that follows it by default.
// Returns false, and changes nothing, when asked to remove the only round left.
bool toggle_round(Options& options, Question question);
// False when either place is out of the list.
bool move_round(Options& options, int from, int to);

// They set the rounds and the variants, and leave alone the limit, the dares, the aid and `sober`.
enum class Preset : std::uint8_t { Classic, EverybodyDeals, Short };
inline constexpr std::array kPresets{Preset::Classic, Preset::EverybodyDeals, Preset::Short};
Options with(Options options, Preset preset);

}  // namespace cartes::sec
