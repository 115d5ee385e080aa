#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rami/rules/round.h"
#include "table/table.h"

// What this device's player has done at Rami, alone against computer players. Evenings come and go, and it
// stays.
namespace cartes::rami {

// A round counts against the strongest level at its table.
struct LevelRecord {
  int rounds = 0;
  int wins = 0;
  int matches = 0;
  int match_wins = 0;
  int streak = 0;  // Rounds won in a row, up to the last.
  int best_streak = 0;
  int fewest_turns = 0;  // The player's own, to go out. 0 until they have.
  int dry_wins = 0;

  bool operator==(const LevelRecord&) const = default;
};

// The first finished try at a day's deal.
struct DailyResult {
  Day day = 0;
  bool won = false;
  int points = 0;
  std::vector<int> laid;  // How many cards left the hand for the table, at each of the player's turns.
  int days_in_a_row = 1;

  bool operator==(const DailyResult&) const = default;
};

struct Record {
  // In the order of kOfferedLevels.
  std::vector<LevelRecord> levels = std::vector<LevelRecord>(kOfferedLevels.size());
  // The latest results, in the order played. A phone's date can go back, so their days need not rise.
  std::vector<DailyResult> dailies;
  std::vector<int> solved;  // Puzzles, by number, in rising order.

  bool operator==(const Record&) const = default;
};

// After this many wins against a level, and no round against the next, that one is suggested.
inline constexpr int kWinsToMoveUp = 3;

int count_rounds(const Record& record);
// `round` is over, and the player had `seat`.
void note_round(Record& record, const Game& round, int seat, Level rival);
// Null unless that day's result is kept.
const DailyResult* daily_result(const Record& record, std::optional<Day> day);
// Also true of the days of a streak whose results are no longer kept.
bool has_played_daily(const Record& record, Day day);
// The days played in a row, if today's deal would still add to them or already has. Else 0.
int daily_streak(const Record& record, Day today);
// A deal that was played before changes nothing.
void note_daily(Record& record, const Game& round, int seat, Day day);
void note_solved(Record& record, int puzzle);
// For someone who plays alone, and has beaten the roster's strongest level often enough.
std::optional<Level> suggested_level(const Roster& roster, const Record& record);
// Gives the roster's strongest computer players that level.
void raise_strongest(Table& table, Level level);
// The first that is not solved; the last if they all are.
int next_puzzle(const Record& record);
bool is_valid(const Record& record);

// « Donne du jour »: the same for everybody, under the default rules.
std::uint64_t daily_seed(Day day);
Level daily_rival(Day day);

}  // namespace cartes::rami
