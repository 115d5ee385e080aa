#include "table/referee.h"

#include "cards/lists.h"
#include "table/errors.h"

namespace cartes {

std::optional<Level> Referee::computer_at(int seat) const {
  constexpr Level kStandInLevel = Level::Normal;
  if (!has_index(players, seat) || !game->traits.has_computers) return std::nullopt;
  return players[seat].is_absent ? kStandInLevel : players[seat].bot;
}

int Referee::computer_to_move() const {
  for (const int seat : seats_to_move()) {
    if (computer_at(seat)) return seat;
  }
  return kNoSeat;
}

std::string_view Referee::objection_to(int seat, const Move& move, bool is_stale) const {
  if (!move.error.empty()) return move.error;
  if (!has_index(players, seat)) return error::kNoSuchSeat;
  if (computer_at(seat)) return error::kComputerSeat;
  if (move.kind == Move::Kind::Timeout) return error::kNotAMove;
  if (is_stale) return error::kStaleRevision;
  if (move.kind == Move::Kind::Aside) return move.seat == seat ? "" : error::kNotYourTurn;
  const std::vector<int> movers = seats_to_move();
  return movers.empty() || contains(movers, seat) ? "" : error::kNotYourTurn;
}

MoveResult Referee::play(int seat, const Move& move) {
  const int computer = computer_to_move();
  MoveResult result = game->apply(*this, seat, move);
  if (!result.ok()) return result;
  result.is_timeout = move.kind == Move::Kind::Timeout;
  stage = game->stage(*this);
  is_end_seen = is_end_seen && stage != Stage::Playing;
  if (result.is_concurrent && seat != computer) return result;

  auto& plan = computers.plan;
  const bool follows_plan = computer_to_move() == computer && !plan.empty() && plan.front() == move.text;
  plan.erase(plan.begin(), follows_plan ? plan.begin() + 1 : plan.end());
  computers.thinking = {};
  computers.is_hurried = computers.is_hurried && computer_to_move() != kNoSeat;
  computers.pause_ms = computers.is_hurried ? Computers::kHurriedPauseMs : Computers::kPauseMs;
  return result;
}

MoveResult Referee::tick_computer(int seat, int elapsed_ms) {
  computers.pause_for(elapsed_ms);
  if (!computers.plan.empty()) {
    if (computers.pause_ms > 0) return {};
    const Move move = game->read_move(computers.plan.front());
    MoveResult result = move.error.empty() ? play(seat, move) : MoveResult{move.error};
    if (result.ok()) return result;
    // Only an edited save holds a plan that the rules refuse.
    computers.plan.clear();
  }
  std::unique_ptr<Thinker>& thinker = computers.thinking.thinker;
  if (!thinker) thinker = game->thinker(game->view(*this, seat), *computer_at(seat), bot_seed);
  computers.plan = thinker->think();
  if (!computers.plan.empty()) thinker.reset();
  return {};
}

MoveResult Referee::tick(int elapsed_ms) {
  if (const int seat = computer_to_move(); seat != kNoSeat) return tick_computer(seat, elapsed_ms);
  if (!next_tick()) return {};
  const std::optional<Move> timeout = game->run_clock(*this, elapsed_ms);
  return timeout ? play(seats_to_move().front(), *timeout) : MoveResult{};
}

std::optional<int> Referee::next_tick() const {
  if (computer_to_move() != kNoSeat) return computers.plan.empty() ? 0 : computers.pause_ms;
  return is_timed && stage == Stage::Playing ? game->clock_ms(*this) : std::nullopt;
}

}  // namespace cartes
