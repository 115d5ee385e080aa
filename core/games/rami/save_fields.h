#pragma once

#include "json/fields.h"
#include "rami/record.h"
#include "rami/rules/game.h"

namespace cartes::rami {

// What a round remembers of the turns before some turn.
struct EarlierTurns {
  std::vector<Event> history;
  std::vector<PastTurn> past_turns;

  bool operator==(const EarlierTurns&) const = default;
};

// The first item of that turn, or of a later one.
template <class Item>
auto first_of_turn(const std::vector<Item>& list, int turn) {
  return std::ranges::find_if(list, [&](const Item& item) { return item.turn >= turn; });
}

}  // namespace cartes::rami

// The saved form of a Rami round and of the record. A change here is a new format version.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<rami::Phase> = "draw play over";
template <>
inline constexpr std::string_view kWords<rami::EventKind> =
    "reshuffled drew took melded extended swapped discarded passed timed_out undid turn_started round_ended";

template <>
inline constexpr std::string_view kWords<rami::Preset> = "marlene 51 71 30 tallage";

template <>
inline constexpr bool kIsObject<rami::Action> = false;

// As the console writes it.
template <Json Archive>
void serialize(Archive& archive, rami::Action& move) {
  transfer_text(archive, move, rami::parse_action);
}

template <>
inline constexpr bool kIsObject<rami::Rules> = false;

// As the console's arguments.
template <Json Archive>
void serialize(Archive& archive, rami::Rules& rules) {
  transfer_text(archive, rules, rami::parse_rules);
}

template <Json Archive>
void serialize(Archive& archive, rami::ScoreSheet& sheet) {
  field(archive, "rows", sheet.rows);
  field(archive, "totals", sheet.totals);
  field(archive, "rounds", sheet.rounds);
}

template <Json Archive>
void serialize(Archive& archive, rami::Seat& seat) {
  field(archive, "hand", seat.hand);
  field(archive, "opened", seat.opened);
}

// Without its rules, which whatever holds it writes once.
template <Json Archive>
void serialize(Archive& archive, rami::Position& position) {
  field(archive, "hand", position.hand);
  field(archive, "table", position.table);
  field(archive, "opened", position.opened);
  field(archive, "owed", position.jokers_owed);
  sparse_field(archive, "opening_melds", position.opening_melds);
  sparse_field(archive, "taken", position.taken);
  sparse_field(archive, "highest_opening", position.highest_opening);
  sparse_field(archive, "just_opened", position.has_just_opened);
}

template <Json Archive>
void serialize(Archive& archive, rami::Event& event) {
  field(archive, "kind", event.kind);
  field(archive, "seat", event.seat);
  field(archive, "turn", event.turn);
  field(archive, "cards", event.cards);
  field(archive, "meld", event.meld);
}

template <Json Archive>
void serialize(Archive& archive, rami::PastTurn& past) {
  field(archive, "seat", past.seat);
  field(archive, "turn", past.turn);
  field(archive, "start", past.start);
  field(archive, "kept", past.points_left);
  sparse_field(archive, "drew", past.from_stock);
}

inline void share_rules(rami::Game& game) {
  for (rami::Position& position : game.undo) position.rules = game.rules;
  for (rami::PastTurn& past : game.past_turns) past.start.rules = game.rules;
}

template <class Item>
void turns_field(Input& archive, const char* name, std::vector<Item>& list) {
  field(archive, name, list);
}

template <class Item>
void turns_field(Output& archive, const char* name, std::vector<Item>& list) {
  archive.name(name);
  archive.begin_list(0);
  for (auto item = rami::first_of_turn(list, archive.first_turn); item != list.end(); ++item) archive(*item);
  archive.end_list();
}

template <Json Archive>
void serialize(Archive& archive, rami::Game& game) {
  field(archive, "seats", game.seats);
  field(archive, "table", game.table);
  field(archive, "discard", game.discard);
  field(archive, "stock", game.stock);
  field(archive, "player", game.player);
  field(archive, "turn", game.turn);
  field(archive, "phase", game.phase);
  field(archive, "owed", game.jokers_owed);
  field(archive, "drawn", game.drawn);
  field(archive, "undo", game.undo);
  turns_field(archive, "history", game.history);
  turns_field(archive, "past", game.past_turns);
  field(archive, "clock_ms", game.clock_ms);
  field(archive, "random", game.random.state);
  sparse_field(archive, "rules", game.rules);
  sparse_field(archive, "opening_melds", game.opening_melds);
  sparse_field(archive, "taken", game.taken);
  sparse_field(archive, "highest_opening", game.highest_opening);
  sparse_field(archive, "just_opened", game.has_just_opened);
  sparse_field(archive, "earlier", game.earlier_rounds);
  if constexpr (Archive::is_loading::value) share_rules(game);
}

// Its fields go into the object that is open.
template <>
inline constexpr bool kIsObject<rami::EarlierTurns> = false;

template <Json Archive>
void serialize(Archive& archive, rami::EarlierTurns& turns) {
  field(archive, "history", turns.history);
  field(archive, "past", turns.past_turns);
}

template <Json Archive>
void serialize(Archive& archive, rami::Sitting& sitting) {
  field(archive, "at", sitting.began_at);
  field(archive, "results", sitting.results);
}

template <Json Archive>
void serialize(Archive& archive, rami::RuleSet& set) {
  field(archive, "name", set.name);
  field(archive, "rules", set.rules);
}

template <Json Archive>
void serialize(Archive& archive, rami::LevelRecord& level) {
  field(archive, "rounds", level.rounds);
  field(archive, "wins", level.wins);
  field(archive, "matches", level.matches);
  field(archive, "match_wins", level.match_wins);
  field(archive, "streak", level.streak);
  field(archive, "best_streak", level.best_streak);
  field(archive, "fewest_turns", level.fewest_turns);
  field(archive, "dry_wins", level.dry_wins);
  sparse_field(archive, "advised_wins", level.advised_wins);
  sparse_field(archive, "advised_match_wins", level.advised_match_wins);
  sparse_field(archive, "sittings", level.sittings);
}

template <Json Archive>
void serialize(Archive& archive, rami::DailyResult& daily) {
  field(archive, "day", daily.day);
  field(archive, "won", daily.won);
  field(archive, "points", daily.points);
  field(archive, "laid", daily.laid);
  field(archive, "days_in_a_row", daily.days_in_a_row);
  sparse_field(archive, "preset", daily.preset);
  sparse_field(archive, "advised", daily.is_advised);
}

template <Json Archive>
void serialize(Archive& archive, rami::Record& record) {
  field(archive, "levels", record.levels);
  if (is_before(3, archive)) {
    std::optional<rami::DailyResult> daily;
    field(archive, "daily", daily);
    if (daily) record.dailies.push_back(*daily);
  }
  field_since(3, archive, "dailies", record.dailies);
  field(archive, "solved", record.solved);
  sparse_field(archive, "hinted", record.hinted);
  sparse_field(archive, "daily_preset", record.daily_preset);
  sparse_field(archive, "rule_sets", record.rule_sets);
}

}  // namespace cartes::json
