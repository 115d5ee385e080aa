#include "rami/solver/solver.h"

#include "rami/solver/exact.h"

namespace cartes::rami {

std::optional<Plan> best_from(const Position& position) {
  const Puzzle puzzle = puzzle_of(position);
  const auto solution = solve(puzzle, placements_of(puzzle));
  if (!solution) return std::nullopt;
  return Plan{solution->points, moves_of(solution->line, puzzle), solution->proven};
}

Plan best(const View& view) {
  auto plan = best_from(view);
  std::size_t undos = 0;
  while (!plan && undos < view.undo.size()) plan = best_from(view.undo[view.undo.size() - ++undos]);
  if (!plan) {
    const Position& start = view.undo.empty() ? view : view.undo.front();
    if (!view.drawn || !check_debts(start)) return {};
    plan = {points(*without(start.hand, {*view.drawn}), view.rules), {{ActionKind::Undo}}};
  }
  Actions moves(undos, {ActionKind::Undo});
  for (Action& move : plan->moves) moves.push_back(std::move(move));
  return {plan->points, std::move(moves), plan->proven};
}

}  // namespace cartes::rami
