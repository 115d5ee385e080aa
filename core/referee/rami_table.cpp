#include "referee/rami_table.h"

namespace cartes {

static_assert(rami::kNoSeat == kBystander);

bool awaits_next_round(const RamiTable& table) {
  return table.game.rules.is_match() && !check_next_round(table.game);
}

bool is_unfinished(const RamiTable& table) {
  return table.game.phase != rami::Phase::Over || awaits_next_round(table);
}

bool is_computer_to_play(const RamiTable& table) {
  return table.game.phase != rami::Phase::Over && table.players[table.game.player].bot;
}

bool clock_runs(const RamiTable& table) {
  return table.timed && table.game.phase != rami::Phase::Over && !is_computer_to_play(table);
}

std::uint64_t decision_seed(const RamiTable& table) {
  const int decision = 2 * table.game.turn + (table.game.phase == rami::Phase::Play ? 1 : 0);
  return Random{table.bot_seed + static_cast<std::uint64_t>(decision)}.next();
}

std::optional<int> Conduct<Rami>::player(const Table& table) {
  return table.game.phase == rami::Phase::Over ? std::nullopt : std::optional(table.game.player);
}

rami::Result Conduct<Rami>::apply(Table& table, const rami::Action& action) {
  rami::Result result = rami::apply(table.game, action);
  if (result.ok()) table.computers.note_move(action, is_computer_to_play(table));
  return result;
}

rami::Event Conduct<Rami>::seen_by(int seat, rami::Event event) {
  if (event.seat == seat) return event;
  if (event.kind == rami::EventKind::Drew) event.cards.clear();
  // Everyone saw these cards on the table, but not the order that they have in the hand.
  if (event.kind == rami::EventKind::Undid) event.cards = rami::sorted_by_suit(event.cards);
  return event;
}

std::optional<rami::Action> Conduct<Rami>::pass_time(Table& table, int elapsed_ms) {
  rami::Game& game = table.game;
  if (is_computer_to_play(table))
    return table.computers.pass_time(game, *table.players[game.player].bot, decision_seed(table), elapsed_ms);
  if (clock_runs(table) && run_clock(game, elapsed_ms)) return rami::Action{rami::ActionKind::Timeout};
  return std::nullopt;
}

std::optional<int> Conduct<Rami>::time_to_next(const Table& table) {
  if (is_computer_to_play(table)) return table.computers.time_to_next();
  return clock_runs(table) ? std::optional(table.game.clock_ms) : std::nullopt;
}

}  // namespace cartes
