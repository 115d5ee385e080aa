#pragma once

#include <doctest/doctest.h>

#include "local/save.h"
#include "mise_a_sec/game.h"
#include "mise_a_sec/module.h"
#include "rami/module.h"
#include "rami/positions.h"
#include "rami/record.h"
#include "random_moves.h"
#include "table/referee.h"
#include "table_checks.h"

// Tables of the two real games, and what their screens do to them.
namespace cartes {

template <class Event>
std::vector<Event> events_of(const MoveResult& result) {
  std::vector<Event> events;
  events.reserve(result.events.size());
  for (const Data& event : result.events) events.push_back(event.as<Event>());
  return events;
}

inline Totals totals_at(const Table& table, int seat) {
  return table.people().totals_of(table.players().at(seat).id);
}

inline std::string listed_names(const std::vector<Player>& players) {
  std::string text;
  for (const Player& player : players) text += (text.empty() ? "" : ", ") + player.name;
  return text;
}

inline bool remove_row(LocalTable& table, int row) {
  return table.can_remove_player(row) && table.remove_player(row);
}

// Mise à Sec.

inline LocalTable sec_table() { return {mise_a_sec_game(), sec::kId}; }
inline const sec::View& sec_view(const Table& table) { return table.referee()->state.as<sec::Game>().view; }
inline const sec::TableOptions& sec_options(const Table& table) { return sec::options_of(table.rules()); }
inline MoveResult play(Table& table, const sec::Action& action) { return table.play(to_text(action)); }
inline void unlock_carte_blanche(Table& table) { table.set_rules(sec::with_carte_blanche(table.rules())); }

inline bool set_options(Table& table, const sec::Options& options) {
  return table.set_rules(sec::with_options(table.rules(), options));
}

inline LocalTable named_table(std::initializer_list<const char*> names) {
  LocalTable table = sec_table();
  while (table.roster().size() < names.size()) table.add_player();
  for (int row = 0; const char* name : names) table.rename_player(row++, name);
  return table;
}

// A game under way, whose options and number of players vary with the seed.
inline LocalTable varied_sec_table(std::uint64_t seed) {
  LocalTable table = sec_table();
  set_options(table, {.rotating_dealer = seed % 2 == 0,
                      .progressive = true,
                      .aid = seed % 3 == 0,
                      .limit = 5,
                      .sober = seed % 4 == 1,
                      .finale = static_cast<sec::Finale>(seed / 2 % 4)});
  if (seed % 2 == 1) unlock_carte_blanche(table);
  REQUIRE(table.deal_to_guests(Roster(2 + seed % 7), {seed}).ok());
  return table;
}

// Rami.

// One person against Marlène.
inline LocalTable rami_table() {
  LocalTable table(rami_game(), rami::kId);
  table.set_bot(1, Level::Expert);
  return table;
}

inline const rami::Game& round_at(const Table& table) { return table.referee()->state.as<rami::Game>(); }
inline rami::View rami_view(const Table& table, int seat) { return view_of(round_at(table), seat); }
inline rami::Action rami_move(std::string_view text) { return rami::parse_action(text).value(); }
inline MoveResult play(Table& table, const rami::Action& action) { return table.play(to_text(action)); }

inline bool choose_rules(Table& table, const rami::Rules& rules) {
  return table.set_rules(rami::with_rules(table.view(), rules));
}

inline void switch_clock(Table& table, bool timed) { table.set_rules({table.rules().options, timed}); }

inline MoveResult deal_daily(Table& table, Day day, rami::Preset preset = rami::Preset::Classic) {
  return table.deal_daily(day, rami::daily_rival(day), rami::options_of(daily_rules(preset)),
                          {daily_seed(day, preset)});
}

inline Data script_from(const rami::Game& round) {
  Data script = rami_game().blank(Game::Part::State);
  script.as<rami::Game>() = round;
  return script;
}

// A timed round. A seat of `levels` is a person if it has none.
inline LocalTable table_at(const rami::Game& round, const std::vector<std::optional<Level>>& levels = {}) {
  Roster guests(round.seats.size());
  for (std::size_t seat = 0; seat < levels.size(); ++seat) guests[seat].bot = levels[seat];
  LocalTable table = rami_table();
  switch_clock(table, true);
  REQUIRE(table.deal_to_guests(guests, {7}, script_from(round)).ok());
  return table;
}

inline LocalTable table_at(const std::string& position,
                           const std::vector<std::optional<Level>>& levels = {}) {
  return table_at(rami::game_from(position), levels);
}

// Plays one step of a round: a person's random move, or some time. Returns what happened.
inline std::vector<Data> step_at_random(Table& table, Random& random) {
  const int seat = round_at(table).player;
  if (table.referee()->computer_at(seat) || random.below(8) == 0)
    return table.tick(random.below(2000)).events;
  const rami::Action move = legal_move(rami_view(table, seat), random);
  if (move.kind == rami::ActionKind::Timeout) return table.tick(rami::kTurnMs).events;
  return table.submit(seat, table.revision(), to_text(move)).events;
}

}  // namespace cartes
