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
         is_unique(&Member::token) && is_count(member.away_since) && member.timeouts >= 0 &&
         member.timeouts <= kTimeoutsBeforeStandIn &&
         (!member.is_connected() || is_unique(&Member::connection)) &&
         (member.chair == kNoChair ||
          (place >= 0 && !state.table.roster()[place].bot && is_unique(&Member::chair)));
}

}  // namespace

bool is_valid(const RoomState& state) {
  const auto is_chair = [](const Player& row) { return row.bot || is_shown_name(row.name); };
  return Table::open(state.table.state()) == state.table &&
         std::ranges::all_of(state.table.roster(), is_chair) && state.evening.is_valid() &&
         is_count(state.ticked_at) && is_count(state.used_at) &&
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
  if (turns > 0) {
    Match match = *room.table().referee();
    archive(room.table().game().take_earlier_turns(match, turns));
  }
  archive.end_object();
  return archive.text();
}

std::string write_room(const Room& room) {
  const int turns = earlier_turns_key(room).second;
  TableState table = room.table().state();
  if (turns > 0) table.game->take_earlier_turns(table.matches.front(), turns);
  json::Output archive;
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

std::optional<Room> read_room(std::string_view text, std::string_view earlier_turns) {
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
    std::optional<Table> opened = Table::open(std::move(table));
    if (!opened) return std::nullopt;
    state.table = std::move(*opened);
    return is_valid(state) ? std::optional(Room(std::move(state))) : std::nullopt;
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

}  // namespace cartes::room
