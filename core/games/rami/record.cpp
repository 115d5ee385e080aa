#include "rami/record.h"

#include "cards/lists.h"
#include "rami/puzzles/puzzles.h"
#include "rami/rules/game.h"

namespace cartes::rami {
namespace {

constexpr std::size_t kDailiesKept = 7;

std::vector<int> laid_by_turn(const Game& round, int seat) {
  std::vector<int> laid;
  int count = 0;
  for (const Event& event : round.history) {
    if (event.seat != seat) continue;
    if (event.meld >= 0) count += static_cast<int>(event.cards.size());
    if (event.kind == EventKind::Discarded || event.kind == EventKind::Passed)
      laid.push_back(std::exchange(count, 0));
  }
  return laid;
}

}  // namespace

int count_rounds(const Record& record) {
  int rounds = 0;
  for (const LevelRecord& level : record.levels) rounds += level.rounds;
  return rounds;
}

void note_round(Record& record, const Game& round, int seat, Level rival) {
  LevelRecord& level = record.levels[rung_of(rival)];
  const int won = contains(winners(round), seat) ? 1 : 0;
  add_to(level.rounds, 1);
  add_to(level.wins, won);
  add_to(level.streak, won);
  level.streak *= won;
  level.best_streak = std::max(level.best_streak, level.streak);
  if (round.seats[seat].hand.empty()) {
    const int turns = static_cast<int>(laid_by_turn(round, seat).size());
    if (level.fewest_turns == 0 || turns < level.fewest_turns) level.fewest_turns = turns;
    add_to(level.dry_wins, went_out_dry(round) ? 1 : 0);
  }
  if (const std::vector<int> champions = match_winners(sheet_of(round), round.rules); !champions.empty()) {
    add_to(level.matches, 1);
    add_to(level.match_wins, contains(champions, seat) ? 1 : 0);
  }
}

const DailyResult* daily_result(const Record& record, std::optional<Day> day) {
  const auto found = std::ranges::find(record.dailies, day.value_or(-1), &DailyResult::day);
  return found == record.dailies.end() ? nullptr : &*found;
}

bool has_played_daily(const Record& record, Day day) {
  return std::ranges::any_of(record.dailies, [&](const DailyResult& result) {
    return day <= result.day && day >= result.day - std::max(0, result.days_in_a_row - 1);
  });
}

int daily_streak(const Record& record, Day today) {
  // Tomorrow's may be done already, by a player who has since travelled west.
  for (const Day day : {today + 1, today, today - 1}) {
    if (const DailyResult* result = daily_result(record, day)) return result->days_in_a_row;
  }
  return 0;
}

void note_daily(Record& record, const Game& round, int seat, Day day) {
  if (has_played_daily(record, day)) return;
  const DailyResult* eve = daily_result(record, day - 1);
  int days = eve != nullptr ? eve->days_in_a_row : 0;
  add_to(days, 1);
  // This day may be the one that a later streak was missing.
  for (DailyResult& later : record.dailies) {
    if (later.day - later.days_in_a_row == day) add_to(later.days_in_a_row, days);
  }
  if (record.dailies.size() == kDailiesKept) record.dailies.erase(record.dailies.begin());
  record.dailies.push_back(
      {day, contains(winners(round), seat), scores(round)[seat], laid_by_turn(round, seat), days});
}

void note_solved(Record& record, int puzzle) {
  if (puzzle < 0 || puzzle >= kPuzzleCount || contains(record.solved, puzzle)) return;
  record.solved.insert(std::ranges::upper_bound(record.solved, puzzle), puzzle);
}

std::optional<Level> suggested_level(const Roster& roster, const Record& record) {
  if (count_people(roster) != 1) return std::nullopt;
  const int next = rung_of(*strongest_bot(roster)) + 1;
  if (next == std::ssize(kOfferedLevels) || record.levels[next - 1].wins < kWinsToMoveUp ||
      record.levels[next].rounds > 0)
    return std::nullopt;
  return kOfferedLevels.at(next);
}

void raise_strongest(Table& table, Level level) {
  const std::optional<Level> strongest = strongest_bot(table.roster());
  for (int row = 0; row < std::ssize(table.roster()); ++row) {
    if (table.roster()[row].bot == strongest) table.set_bot(row, level);
  }
}

int next_puzzle(const Record& record) {
  int number = 0;
  while (number + 1 < kPuzzleCount && contains(record.solved, number)) ++number;
  return number;
}

bool is_valid(const Record& record) {
  const auto has_counts = [](const LevelRecord& level) {
    return std::ranges::all_of(
        std::array{level.rounds, level.wins, level.matches, level.match_wins, level.streak, level.best_streak,
                   level.fewest_turns, level.dry_wins},
        is_total);
  };
  const auto is_puzzle = [](int number) { return number >= 0 && number < kPuzzleCount; };
  const auto is_daily = [](const DailyResult& daily) {
    return is_total(daily.day) && is_score(daily.points) && is_total(daily.days_in_a_row) &&
           std::ssize(daily.laid) <= kTurnLimit;
  };
  return record.levels.size() == kOfferedLevels.size() && std::ranges::all_of(record.levels, has_counts) &&
         std::ranges::all_of(record.solved, is_puzzle) &&
         std::ranges::adjacent_find(record.solved, std::greater_equal()) == record.solved.end() &&
         record.dailies.size() <= kDailiesKept && std::ranges::all_of(record.dailies, is_daily);
}

std::uint64_t daily_seed(Day day) { return Random{static_cast<std::uint64_t>(day)}.next(); }

// It grows harder through the week. Day 0 was a Thursday.
Level daily_rival(Day day) {
  using enum Level;
  constexpr std::array kFromThursday{Normal, Normal, Expert, Expert, Easy, Easy, Normal};
  return kFromThursday.at(day % kFromThursday.size());
}

}  // namespace cartes::rami
