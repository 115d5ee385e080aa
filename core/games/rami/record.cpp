#include "rami/record.h"

#include "cards/lists.h"
#include "rami/puzzles/puzzles.h"

namespace cartes::rami {
namespace {

constexpr std::size_t kDailiesKept = 7;

std::vector<int> laid_by_turn(const View& round) {
  std::vector<int> laid;
  int count = 0;
  for (const Event& event : round.history) {
    if (event.seat != round.seat) continue;
    if (event.meld >= 0) count += static_cast<int>(event.cards.size());
    if (event.kind == EventKind::Discarded || event.kind == EventKind::Passed)
      laid.push_back(std::exchange(count, 0));
  }
  return laid;
}

void add_result(LevelRecord& level, char result, Seconds now) {
  std::vector<Sitting>& sittings = level.sittings;
  if (sittings.empty() || std::abs(now - sittings.back().began_at) >= kEveningGap) sittings.push_back({now});
  sittings.back().results += result;
  if (std::ssize(results_of(level)) > kResultsKept) sittings.front().results.erase(0, 1);
  if (sittings.front().results.empty()) sittings.erase(sittings.begin());
}

void insert_puzzle(std::vector<int>& puzzles, int puzzle) {
  if (puzzle >= 0 && puzzle < kPuzzleCount && !contains(puzzles, puzzle))
    puzzles.insert(std::ranges::upper_bound(puzzles, puzzle), puzzle);
}

bool are_puzzles(const std::vector<int>& puzzles) {
  return std::ranges::all_of(puzzles, [](int number) { return number >= 0 && number < kPuzzleCount; }) &&
         std::ranges::adjacent_find(puzzles, std::greater_equal()) == puzzles.end();
}

bool is_valid_level(const LevelRecord& level) {
  const auto is_sitting = [](const Sitting& sitting) {
    return is_count(sitting.began_at) && !sitting.results.empty() &&
           std::ranges::all_of(sitting.results, [](char result) {
             return result == Sitting::kLost || result == Sitting::kWon || result == Sitting::kWonWithAdvice;
           });
  };
  return std::ranges::all_of(std::array{level.rounds, level.wins, level.matches, level.match_wins,
                                        level.streak, level.best_streak, level.fewest_turns, level.dry_wins,
                                        level.advised_wins, level.advised_match_wins},
                             is_total) &&
         std::ranges::all_of(level.sittings, is_sitting) && std::ssize(results_of(level)) <= kResultsKept;
}

}  // namespace

int count_rounds(const Record& record) {
  int rounds = 0;
  for (const LevelRecord& level : record.levels) rounds += level.rounds;
  return rounds;
}

void note_round(Record& record, const View& round, Level rival, Advised advised, Seconds now) {
  LevelRecord& level = record.levels[rung_of(rival)];
  const int won = contains(round.winners, round.seat) ? 1 : 0;
  add_to(level.rounds, 1);
  add_to(level.wins, won);
  add_to(level.advised_wins, advised.round ? won : 0);
  add_to(level.streak, won);
  level.streak *= won;
  level.best_streak = std::max(level.best_streak, level.streak);
  add_result(level,
             won == 0        ? Sitting::kLost
             : advised.round ? Sitting::kWonWithAdvice
                             : Sitting::kWon,
             std::clamp(now, Seconds{0}, kCountLimit - 1));
  if (round.hand.empty()) {
    const int turns = static_cast<int>(laid_by_turn(round).size());
    if (level.fewest_turns == 0 || turns < level.fewest_turns) level.fewest_turns = turns;
    add_to(level.dry_wins, round.is_dry ? 1 : 0);
  }
  if (const std::vector<int> champions = match_winners(round); !champions.empty()) {
    const int won_match = contains(champions, round.seat) ? 1 : 0;
    add_to(level.matches, 1);
    add_to(level.match_wins, won_match);
    add_to(level.advised_match_wins, advised.match ? won_match : 0);
  }
}

std::string results_of(const LevelRecord& level) {
  std::string results;
  for (const Sitting& sitting : level.sittings) results += sitting.results;
  return results;
}

std::vector<int> form_curve(std::string_view results) {
  std::vector<int> curve;
  for (int end = 1; end <= std::ssize(results); ++end) {
    const int rounds = std::min(end, kFormRounds);
    const auto losses = std::ranges::count(results.substr(end - rounds, rounds), Sitting::kLost);
    curve.push_back(100 * (rounds - static_cast<int>(losses)) / rounds);
  }
  return curve;
}

DailyResult daily_result_of(const View& round, Day day, bool is_advised) {
  return {.day = day,
          .won = contains(round.winners, round.seat),
          .points = round.sheet.rows.back()[round.seat],
          .laid = laid_by_turn(round),
          .preset = preset_of(round.rules).value_or(Preset::Classic),
          .is_advised = is_advised};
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

void note_daily(Record& record, DailyResult result) {
  const Day day = result.day;
  if (has_played_daily(record, day)) return;
  const DailyResult* eve = daily_result(record, day - 1);
  int days = eve != nullptr ? eve->days_in_a_row : 0;
  add_to(days, 1);
  // This day may be the one that a later streak was missing.
  for (DailyResult& later : record.dailies) {
    if (later.day - later.days_in_a_row == day) add_to(later.days_in_a_row, days);
  }
  if (record.dailies.size() == kDailiesKept) record.dailies.erase(record.dailies.begin());
  result.days_in_a_row = days;
  record.dailies.push_back(std::move(result));
}

void note_hint(Record& record, int puzzle) {
  if (!contains(record.solved, puzzle)) insert_puzzle(record.hinted, puzzle);
}

void note_solved(Record& record, int puzzle, bool was_hinted) {
  if (contains(record.solved, puzzle) && !was_hinted) std::erase(record.hinted, puzzle);
  insert_puzzle(record.solved, puzzle);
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
  const auto is_daily = [](const DailyResult& daily) {
    return is_total(daily.day) && is_score(daily.points) && is_total(daily.days_in_a_row) &&
           std::ssize(daily.laid) <= kTurnLimit;
  };
  return record.levels.size() == kOfferedLevels.size() &&
         std::ranges::all_of(record.levels, is_valid_level) && are_puzzles(record.solved) &&
         are_puzzles(record.hinted) && record.dailies.size() <= kDailiesKept &&
         std::ranges::all_of(record.dailies, is_daily) && are_valid(record.rule_sets);
}

Rules daily_rules(Preset preset) { return with_end(rules_of(preset), MatchEnd::Open); }

std::uint64_t daily_seed(Day day, Preset preset) {
  return Random{static_cast<std::uint64_t>(day) + (static_cast<std::uint64_t>(preset) << 32)}.next();
}

// It grows harder through the week. Day 0 was a Thursday.
Level daily_rival(Day day) {
  using enum Level;
  constexpr std::array kFromThursday{Normal, Normal, Expert, Expert, Easy, Easy, Normal};
  return kFromThursday.at(day % kFromThursday.size());
}

}  // namespace cartes::rami
