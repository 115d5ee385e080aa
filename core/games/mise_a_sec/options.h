#pragma once

#include <array>
#include <string>
#include <vector>

#include "mise_a_sec/question.h"

namespace cartes::sec {

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 12;
inline constexpr int kNoLimit = 0;
inline constexpr std::array kLimits{kNoLimit, 5, 10, 15, 20};

inline constexpr int kDaresInAMood = 10;
inline constexpr int kMoodCount = 4;
inline constexpr int kMaxOwnDares = 10;
// In characters as a reader counts them, and in bytes, so that a room's rules fit in one frame.
inline constexpr int kMaxDareLength = 100;
inline constexpr std::size_t kMaxDareBytes = 160;

// A dare is a number: 0 to 9 for the classic mood, 10 to 19 for the group's own, and 20 to 49 for the other
// moods.
struct Dares {
  std::vector<std::string> own;
  std::vector<int> off;    // Classic and own dares are on unless they are listed here.
  std::vector<int> added;  // The others are off unless they are listed here.

  bool operator==(const Dares&) const = default;
};

enum class Finale : std::uint8_t { Off, Pyramid, Road, Both };
constexpr bool has_pyramid(Finale finale) { return finale == Finale::Pyramid || finale == Finale::Both; }
constexpr bool has_road(Finale finale) { return finale >= Finale::Road; }
constexpr Finale finale_of(bool pyramid, bool road) {
  return static_cast<Finale>((pyramid ? 1 : 0) + (road ? 2 : 0));
}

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
  Finale finale = Finale::Off;
  bool along = false;  // The other seats may call each card, for flair.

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

// They set the rounds, the variants and the finale. Only Full touches the limit, and never raises it.
enum class Preset : std::uint8_t { Classic, Short, Full };
inline constexpr std::array kPresets{Preset::Classic, Preset::Short, Preset::Full};
inline constexpr int kFullPresetLimit = 20;
Options with(Options options, Preset preset);
// A group that has chosen Full without alcohol gets its limit once it turns to alcohol.
Options with_alcohol(Options options, bool has_alcohol);

}  // namespace cartes::sec
