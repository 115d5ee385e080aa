#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rami/rule_sets.h"
#include "rami/rules/view.h"
#include "table/table.h"

// What this device's player has done at Rami, alone against computer players. Evenings come and go, and it
// stays.
namespace cartes::rami {

// The rounds played against a level within half a day, a letter each.
struct Sitting {
  static constexpr char kLost = 'L';
  static constexpr char kWon = 'W';
  static constexpr char kWonWithAdvice = 'A';

  Seconds began_at = 0;
  std::string results;

  bool operator==(const Sitting&) const = default;
};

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
  // How many of `wins` and of `match_wins` came after advice.
  int advised_wins = 0;
  int advised_match_wins = 0;
  std::vector<Sitting> sittings;  // Oldest first, with the last kResultsKept rounds.

  bool operator==(const LevelRecord&) const = default;
};

// The first finished try at a day's deal.
struct DailyResult {
  Day day = 0;
  bool won = false;
  int points = 0;
  std::vector<int> laid;  // How many cards left the hand for the table, at each of the player's turns.
  int days_in_a_row = 1;
  Preset preset = Preset::Classic;
  bool is_advised = false;

  bool operator==(const DailyResult&) const = default;
};

struct Record {
  // In the order of kOfferedLevels.
  std::vector<LevelRecord> levels = std::vector<LevelRecord>(kOfferedLevels.size());
  // The latest results, in the order played. A phone's date can go back, so their days need not rise.
  std::vector<DailyResult> dailies;
  std::vector<int> solved;  // Puzzles, by number, in rising order.
  std::vector<int> hinted;  // Likewise: those that have had a hint, and no clean solution since.
  Preset daily_preset = Preset::Classic;
  RuleSets rule_sets;

  bool operator==(const Record&) const = default;
};

// After this many wins against a level, and no round against the next, that one is suggested.
inline constexpr int kWinsToMoveUp = 3;
inline constexpr int kResultsKept = 120;
// A point of the progress curve is the share of wins in this many rounds.
inline constexpr int kFormRounds = 10;

struct Advised {
  bool round = false;
  bool match = false;
};

int count_rounds(const Record& record);
// `round` is the player's view of a round that is over.
void note_round(Record& record, const View& round, Level rival, Advised advised = {}, Seconds now = 0);
// The letters of every sitting, in order.
std::string results_of(const LevelRecord& level);
// For each of these results, the percentage of wins among it and those just before.
std::vector<int> form_curve(std::string_view results);
DailyResult daily_result_of(const View& round, Day day, bool is_advised);
// Null unless that day's result is kept.
const DailyResult* daily_result(const Record& record, std::optional<Day> day);
// Also true of the days of a streak whose results are no longer kept.
bool has_played_daily(const Record& record, Day day);
// The days played in a row, if today's deal would still add to them or already has. Else 0.
int daily_streak(const Record& record, Day today);
// A deal that was played before changes nothing.
void note_daily(Record& record, DailyResult result);
// A hint marks a puzzle that is not yet solved.
void note_hint(Record& record, int puzzle);
// Solving it again with no hint takes the mark away.
void note_solved(Record& record, int puzzle, bool was_hinted = false);
// For someone who plays alone, and has beaten the roster's strongest level often enough.
std::optional<Level> suggested_level(const Roster& roster, const Record& record);
// Gives the roster's strongest computer players that level.
void raise_strongest(Table& table, Level level);
// The first that is not solved; the last if they all are.
int next_puzzle(const Record& record);
bool is_valid(const Record& record);

// « Donne du jour »: one round, the same for everybody who plays that preset.
Rules daily_rules(Preset preset);
// Each preset has its own cards, so that trying one gives away no other.
std::uint64_t daily_seed(Day day, Preset preset = Preset::Classic);
Level daily_rival(Day day);

}  // namespace cartes::rami
