#pragma once

#include "party/state.h"
#include "save/people_fields.h"
#include "save/rami_fields.h"
#include "save/sec_fields.h"

// The saved form of the party around the games. A change here is a new format version.
namespace cartes::save {

template <>
inline constexpr std::string_view kWords<Pace> = "calm brisk instant";

template <class G>
inline constexpr bool kIsRecord<Referee<G>> = true;

template <Json Archive>
void serialize(Archive& archive, Settings& settings) {
  field(archive, "sound", settings.sound);
  field(archive, "vibration", settings.vibration);
  field(archive, "four_colours", settings.four_colours);
  field(archive, "large_text", settings.large_text);
  sparse_field(archive, "large_cards", settings.large_cards);
  sparse_field(archive, "pace", settings.pace);
  sparse_field(archive, "chatter", settings.chatter, true);
  sparse_field(archive, "coach", settings.coach);
  sparse_field(archive, "phone_in_middle", settings.phone_in_middle);
}

template <Json Archive>
void serialize(Archive& archive, LevelRecord& level) {
  field(archive, "rounds", level.rounds);
  field(archive, "wins", level.wins);
  field(archive, "matches", level.matches);
  field(archive, "match_wins", level.match_wins);
  field(archive, "streak", level.streak);
  field(archive, "best_streak", level.best_streak);
  field(archive, "fewest_turns", level.fewest_turns);
  field(archive, "dry_wins", level.dry_wins);
}

template <Json Archive>
void serialize(Archive& archive, DailyResult& daily) {
  field(archive, "day", daily.day);
  field(archive, "won", daily.won);
  field(archive, "points", daily.points);
  field(archive, "laid", daily.laid);
  field(archive, "days_in_a_row", daily.days_in_a_row);
}

template <Json Archive>
void serialize(Archive& archive, Record& record) {
  field(archive, "levels", record.levels);
  if (is_before(3, archive)) {
    std::optional<DailyResult> daily;
    field(archive, "daily", daily);
    if (daily) record.dailies.push_back(*daily);
  }
  field_since(3, archive, "dailies", record.dailies);
  field(archive, "solved", record.solved);
}

template <Json Archive>
void serialize(Archive& archive, Ledger& ledger) {
  field(archive, "people", ledger.people);
  field(archive, "games", ledger.games);
}

template <Json Archive>
void serialize(Archive& archive, Evening& evening) {
  field(archive, "sec", evening.sec);
  field(archive, "rami", evening.rami);
  field(archive, "last_move", evening.last_move);
  field(archive, "latest_move", evening.latest_move);
}

template <Json Archive>
void serialize(Archive& archive, Referee<Sec>& table) {
  field(archive, "players", table.players);
  field(archive, "game", table.game);
  field(archive, "counted", table.counted);
  field_since(2, archive, "guests", table.guests);
  field_since(2, archive, "dealer_chosen", table.dealer_chosen);
  field_since(2, archive, "recap_seen", table.recap_seen);
  field_since(2, archive, "revision", table.revision);
}

template <Json Archive>
void serialize(Archive& archive, Computers& computers) {
  field(archive, "plan", computers.plan);
  field(archive, "pause_ms", computers.pause_ms);
  field(archive, "hurried", computers.is_hurried);
}

template <Json Archive>
void serialize(Archive& archive, Referee<Rami>& table) {
  field(archive, "players", table.players);
  field(archive, "game", table.game);
  field(archive, "first_seat", table.first_seat);
  field(archive, "timed", table.timed);
  field(archive, "bot_seed", table.bot_seed);
  field_since(2, archive, "guests", table.guests);
  field_since(2, archive, "revision", table.revision);
  field_since(2, archive, "computers", table.computers);
  sparse_field(archive, "day", table.day);
}

template <Json Archive>
void serialize(Archive& archive, PartyState& state) {
  field(archive, "settings", state.settings);
  field(archive, "evening", state.evening);
  field(archive, "next_id", state.next_id);
  field(archive, "last_played", state.last_played);
  field(archive, "sec_roster", state.sec_roster);
  field(archive, "sec_options", state.sec_options);
  field(archive, "carte_blanche_unlocked", state.carte_blanche_unlocked);
  field(archive, "sec", state.sec);
  field(archive, "rami_roster", state.rami_roster);
  field(archive, "rami_timed", state.rami_choice.timed);
  sparse_field(archive, "rami_rules", state.rami_choice.rules);
  field(archive, "rami", state.rami);
  sparse_field(archive, "record", state.record);
  sparse_field(archive, "sec_groups", state.sec_groups);
  sparse_field(archive, "rami_aside", state.rami_aside);
}

}  // namespace cartes::save
