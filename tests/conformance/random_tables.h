#pragma once

#include "probe.h"
#include "random_moves.h"
#include "table/referee.h"
#include "table_checks.h"

namespace cartes::conformance {

// A match between people, under the game's default options.
inline LocalTable dealt_table(const Game& game, int players, Random& random) {
  LocalTable table(game, game.traits.id);
  REQUIRE(table.deal_to_guests(Roster(players), {random.next()}).ok());
  return table;
}

inline int any_mover(const Table& table, Random& random) {
  return pick(table.referee()->seats_to_move(), random);
}
// A seat, or kNoSeat.
inline int any_viewer(const Table& table, Random& random) {
  return random.below(static_cast<int>(table.players().size()) + 1) - 1;
}

inline std::string move_for(const Table& table, int seat, const Probe& probe, Random& random) {
  return probe.random_move(table.update_for(seat).view, random);
}

// The same table, but for all that is hidden from that seat.
inline Table scrambled(const Table& table, int seat, const Probe& probe, Random& random) {
  TableState state = table.state();
  Referee& match = state.matches.front();
  probe.scramble(match.state, seat, random);
  match.bot_seed = random.next();
  return UncheckedTable(std::move(state));
}

}  // namespace cartes::conformance
