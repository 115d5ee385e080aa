#pragma once

#include "people/fields.h"
#include "table/referee.h"
#include "table/table.h"

// The stored form of a table. A change here is a new version of the saves and of the stored rooms.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<Stage> = "playing between_rounds over";

// One of a game's own values. If the game is not installed, it is kept as raw JSON.
template <Json Archive>
void game_field(Archive& archive, const char* name, Data& value, const Game* game, Game::Part part) {
  if constexpr (Archive::is_loading::value) value = game != nullptr ? game->blank(part) : Data();
  field(archive, name, value);
}

template <Json Archive>
void serialize(Archive& archive, Computers& computers) {
  field(archive, "plan", computers.plan);
  field(archive, "pause_ms", computers.pause_ms);
  field(archive, "hurried", computers.is_hurried);
}

template <>
inline constexpr bool kIsObject<Referee> = true;

template <Json Archive>
void serialize(Archive& archive, Referee& match) {
  field(archive, "players", match.players);
  game_field(archive, "state", match.state, match.game, Game::Part::State);
  field(archive, "stage", match.stage);
  field(archive, "first_seat", match.first_seat);
  sparse_field(archive, "day", match.day);
  sparse_field(archive, "counted", match.is_counted);
  sparse_field(archive, "round_advised", match.is_round_advised);
  sparse_field(archive, "advised", match.is_advised);
  sparse_field(archive, "timed", match.is_timed);
  sparse_field(archive, "guests", match.has_guests);
  sparse_field(archive, "end_seen", match.is_end_seen);
  sparse_field(archive, "bot_seed", match.bot_seed);
  sparse_field(archive, "computers", match.computers);
}

// Adds the table's fields to the open object.
template <Json Archive>
void table_fields(Archive& archive, TableState& table) {
  field(archive, "game", table.game_id);
  if constexpr (Archive::is_loading::value) table.game = find_game(table.game_id);
  field(archive, "evening", table.people);
  field(archive, "roster", table.roster);
  field(archive, "next_chair", table.next_chair);
  sparse_field(archive, "dealer_chosen", table.is_dealer_chosen);
  game_field(archive, "options", table.rules.options, table.game, Game::Part::Options);
  sparse_field(archive, "timed", table.rules.timed);
  sparse_field(archive, "advice", table.rules.advice);
  sparse_field(archive, "assist", table.rules.assist, true);
  Referee blank;
  blank.game = table.game;
  archive.name("matches");
  transfer_list(archive, table.matches, blank);
  field(archive, "deals", table.deals);
  field(archive, "revision", table.revision);
  sparse_field(archive, "concurrent_movers", table.concurrent_movers);
  sparse_field(archive, "stale_allowances", table.has_stale_allowances);
}

}  // namespace cartes::json
