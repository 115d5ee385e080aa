#include "room/stored.h"

#include <algorithm>

#include "room/fields.h"
#include "room/migration.h"
#include "table/fields.h"

namespace cartes::json {

template <Json Archive>
void serialize(Archive& archive, room::SipReport& report) {
  field(archive, "chair", report.chair);
  serialize(archive, report.drunk);
  field(archive, "told_at", report.told_at);
}

template <Json Archive>
void serialize(Archive& archive, room::Subscriber& subscriber) {
  field(archive, "subscription", subscriber.subscription);
  field(archive, "language", subscriber.language);
  field(archive, "message", subscriber.message);
  field(archive, "due_at", subscriber.due_at);
  field(archive, "tries", subscriber.tries);
  field(archive, "last_try", subscriber.last_try);
}

template <Json Archive>
void serialize(Archive& archive, room::ChairRecord& record) {
  field(archive, "chair", record.chair);
  field(archive, "key", record.key);
  sparse_field(archive, "issued_by", record.issued_by);
  field(archive, "seen_deal", record.seen_deal);
  field(archive, "read_word", record.read_word);
}

template <Json Archive>
void serialize(Archive& archive, room::Applicant& applicant) {
  serialize(archive, applicant.knock);
  field(archive, "token", applicant.token);
  sparse_field(archive, "turned_away", applicant.is_turned_away);
}

template <Json Archive>
void serialize(Archive& archive, room::Wait& wait) {
  field(archive, "deal", wait.deal);
  field(archive, "turn", wait.turn);
  field(archive, "playing", wait.is_playing);
  field(archive, "since", wait.since);
  field(archive, "reminded", wait.was_reminded);
  field(archive, "stand_in", wait.has_stand_in);
}

template <Json Archive>
void serialize(Archive& archive, room::Family& family) {
  field(archive, "name", family.name);
  field(archive, "records", family.records);
  field(archive, "applicants", family.applicants);
  field(archive, "revoked", family.revoked);
  field(archive, "wait", family.wait);
  field(archive, "last_id", family.last_id);
  field(archive, "edition", family.archive.edition);
}

template <Json Archive>
void serialize(Archive& archive, room::Member& member) {
  field(archive, "token", member.token);
  field(archive, "chair", member.chair);
  field(archive, "connection", member.connection);
  field(archive, "away_since", member.away_since);
  field(archive, "stays_away", member.stays_away);
  field(archive, "timeouts", member.timeouts);
  field(archive, "removed", member.was_removed);
  sparse_field(archive, "awaited_again", member.is_awaited_again);
  sparse_field(archive, "dealt_in", member.was_dealt_in);
  sparse_field(archive, "accepted", member.accepted);
  sparse_field(archive, "missed", member.missed);
  sparse_field(archive, "reports", member.reports);
  sparse_field(archive, "admitted", member.is_admitted);
  sparse_field(archive, "subscriber", member.subscriber);
}

template <Json Archive>
void serialize(Archive& archive, room::Removal& removal) {
  field(archive, "chair", removal.chair);
  field(archive, "token", removal.token);
}

}  // namespace cartes::json

namespace cartes::room {
namespace {

using json::field;

constexpr int kTurnsMovedAtOnce = 4;

template <class Archive, class State>
void room_fields(Archive& archive, State& state) {
  field(archive, "members", state.members);
  json::sparse_field(archive, "removals", state.removals);
  field(archive, "ticked_at", state.ticked_at);
  field(archive, "used_at", state.used_at);
  json::sparse_field(archive, "family", state.family);
}

Table open_table(TableState state) {
  std::optional<Table> table = state.game != nullptr ? Table::open(std::move(state)) : std::nullopt;
  if (!table) throw cereal::Exception("invalid table");
  return std::move(*table);
}

void restore_archive(FamilyArchive& kept, std::string_view text, const Game& game) {
  json::Input archive(text);
  std::int64_t edition = 0;
  archive.begin_object();
  field(archive, "edition", edition);
  json::Input::expect(archive.is_whole() && edition == kept.edition);
  book_field(archive, kept.book, game);
  if (!archive.has("last_round")) return;
  TableState table;
  archive.name("last_round");
  archive.begin_object();
  table_fields(archive, table);
  kept.last_round = open_table(std::move(table));
}

bool is_valid(const Family& family, const RoomState& state) {
  const auto is_record = [&](const ChairRecord& record) {
    return std::ranges::count(state.members, record.chair, &Member::chair) > 0 && record.chair != kNoChair;
  };
  const std::optional<Table>& last = family.archive.last_round;
  return state.table.traits().plays_over_days && is_count(family.last_id) && is_count(family.wait.since) &&
         is_count(family.archive.edition) && std::ranges::all_of(family.records, is_record) &&
         family.archive.book.is_valid(state.table.game()) &&
         (!last || (&last->game() == &state.table.game() && last->referee() != nullptr));
}

void restore_earlier_turns(TableState& table, std::string_view text, int turns) {
  json::Input archive(text);
  std::pair<int, int> found;
  archive.begin_object();
  field(archive, "deal", found.first);
  field(archive, "turns", found.second);
  Data earlier = table.game->blank(Game::Part::EarlierTurns);
  json::Input::expect(archive.is_whole() && found == std::pair(table.deals, turns) && !earlier.empty());
  archive(earlier);
  table.game->restore_earlier_turns(table.matches.front(), earlier);
}

bool is_valid(const Member& member, const RoomState& state) {
  const int place = place_of_chair(state.table.roster(), member.chair);
  const auto is_unique = [&](auto key) { return std::ranges::count(state.members, member.*key, key) == 1; };
  return is_count(member.accepted) && is_total(member.missed.timed_out) && is_total(member.missed.stood_in) &&
         (member.token.empty() ? state.family && place >= 0 : is_unique(&Member::token)) &&
         (!member.subscriber || (state.family && place >= 0 && is_total(member.subscriber->tries) &&
                                 is_count(member.subscriber->due_at))) &&
         is_count(member.away_since) && member.timeouts >= 0 && member.timeouts <= kTimeoutsBeforeStandIn &&
         (!member.is_connected() || is_unique(&Member::connection)) &&
         (member.chair == kNoChair ||
          (place >= 0 && !state.table.roster()[place].bot && (state.family || is_unique(&Member::chair))));
}

}  // namespace

bool is_valid(const RoomState& state) {
  const auto is_chair = [](const Player& row) { return row.bot || is_shown_name(row.name); };
  return Table::open(state.table.state()) == state.table &&
         std::ranges::all_of(state.table.roster(), is_chair) && state.evening.is_valid() &&
         is_count(state.ticked_at) && is_count(state.used_at) &&
         (!state.family || is_valid(*state.family, state)) &&
         std::ranges::all_of(state.members, [&](const Member& member) { return is_valid(member, state); });
}

std::pair<int, int> earlier_turns_key(const Room& room) {
  const Table& table = room.table();
  // A game may count its turns without storing any of them apart.
  const bool stores_apart =
      table.referee() != nullptr && !table.game().blank(Game::Part::EarlierTurns).empty();
  const int turn = stores_apart ? table.game().turn(*table.referee()) : 0;
  return {table.state().deals, turn / kTurnsMovedAtOnce * kTurnsMovedAtOnce};
}

std::string write_earlier_turns(const Room& room) {
  const auto [deal, turns] = earlier_turns_key(room);
  json::Output archive;
  archive.begin_object();
  field(archive, "deal", deal);
  field(archive, "turns", turns);
  if (turns > 0) archive(room.table().game().earlier_turns(*room.table().referee(), turns));
  archive.end_object();
  return archive.text();
}

std::int64_t archive_edition(const Room& room) {
  return room.is_family() ? room.family().archive.edition : 0;
}

std::string write_archive(const Room& room) {
  FamilyArchive kept = room.family().archive;
  json::Output archive;
  archive.begin_object();
  field(archive, "edition", kept.edition);
  book_field(archive, kept.book, room.table().game());
  if (kept.last_round) {
    TableState table = kept.last_round->state();
    archive.name("last_round");
    archive.begin_object();
    table_fields(archive, table);
    archive.end_object();
  }
  archive.end_object();
  return archive.text();
}

std::string write_room(const Room& room) {
  const int turns = earlier_turns_key(room).second;
  // Writing changes nothing, and a copy at each move would cost as much as the writing.
  auto& table = const_cast<TableState&>(room.table().state());
  json::Output archive;
  archive.first_turn = turns;
  archive.begin_object();
  field(archive, "version", kStoredVersion);
  room_fields(archive, room.state());
  field(archive, "earlier_turns", turns);
  field(archive, "evening", room.state().evening);
  archive.name("table");
  archive.begin_object();
  table_fields(archive, table);
  archive.end_object();
  archive.end_object();
  return archive.text();
}

std::optional<Room> read_room(std::string_view text, std::string_view earlier_turns,
                              std::string_view archived) {
  json::Input archive(text);
  try {
    int version = 0;
    archive.begin_object();
    field(archive, "version", version);
    if (!archive.is_whole() || version < 1 || version > kStoredVersion) return std::nullopt;
    RoomState state{Table(*installed_games().front())};
    room_fields(archive, state);
    int turns = 0;
    field(archive, "earlier_turns", turns);
    TableState table;
    if (version == 1) {
      table = read_released_table(archive, state.members, state.evening);
    } else {
      field(archive, "evening", state.evening);
      archive.name("table");
      archive.begin_object();
      table_fields(archive, table);
    }
    if (table.game == nullptr) return std::nullopt;
    if (turns > 0 && !table.matches.empty()) restore_earlier_turns(table, earlier_turns, turns);
    state.table = open_table(std::move(table));
    if (state.family && state.family->archive.edition != 0)
      restore_archive(state.family->archive, archived, state.table.game());
    return is_valid(state) ? std::optional(Room(std::move(state))) : std::nullopt;
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

}  // namespace cartes::room
