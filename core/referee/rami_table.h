#pragma once

#include "referee/computers.h"
#include "referee/rami_link.h"
#include "referee/referee.h"

namespace cartes {

struct RamiTable {
  std::vector<Player> players;
  rami::Game game;
  int first_seat = 0;
  bool timed = true;
  // As secret as the deal, from whose seed it may come. No view or event holds it.
  std::uint64_t bot_seed = 0;
  bool guests = false;  // As in SecTable.
  Computers computers;
  int day = 0;  // Of a day's deal; else 0.

  bool operator==(const RamiTable&) const = default;
};

inline bool is_daily(const RamiTable& table) { return table.day > 0; }
// The round is over, and its match has an end that is still to come.
bool awaits_next_round(const RamiTable& table);
bool is_unfinished(const RamiTable& table);
bool is_computer_to_play(const RamiTable& table);
// The round is timed, and a person is to play.
bool clock_runs(const RamiTable& table);
// For the decision that the player faces now. Moving hidden cards does not change it.
std::uint64_t decision_seed(const RamiTable& table);

template <>
struct Conduct<Rami> {
  using Table = RamiTable;

  static std::optional<int> player(const Table& table);
  static bool is_reserved(const rami::Action& action) { return action.kind == rami::ActionKind::Timeout; }
  static rami::Result apply(Table& table, const rami::Action& action);
  static rami::View view_of(const Table& table, int seat) { return rami::view_of(table.game, seat); }
  static rami::Event seen_by(int seat, rami::Event event);
  static std::optional<rami::Action> pass_time(Table& table, int elapsed_ms);
  static std::optional<int> time_to_next(const Table& table);
};

}  // namespace cartes
