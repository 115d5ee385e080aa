#include "rami/solver/solver.h"

#include "rami/solver/exact.h"

namespace cartes::rami {

std::optional<Plan> best_turn_from(const Position& position) {
  const BitPosition bits = to_bits(position);
  const auto solution = solve(bits, placements_of(bits));
  if (!solution) return std::nullopt;
  return Plan{solution->points, moves_of(solution->line, bits), solution->proven};
}

Plan best_turn(const View& view) {
  auto plan = best_turn_from(view);
  std::size_t undos = 0;
  while (!plan && undos < view.undo.size()) plan = best_turn_from(view.undo[view.undo.size() - ++undos]);
  if (!plan) {
    const Position& start = view.undo.empty() ? view : view.undo.front();
    if (!view.drawn || !check_obligations(start)) return {};
    plan = {points(*without(start.hand, {*view.drawn}), view.rules), {{ActionKind::Undo}}};
  }
  Actions moves(undos, {ActionKind::Undo});
  for (Action& move : plan->moves) moves.push_back(std::move(move));
  return {plan->points, std::move(moves), plan->proven};
}

}  // namespace cartes::rami
