#include "rami/bots/search.h"

#include "rami/solver/exact.h"
#include "rami/solver/solver.h"

namespace cartes::rami {
namespace {

// If the hand cannot open yet, the solver would discard the highest card even from a meld, so the discard is
// then chosen as if the hand had opened.
Actions greedy_turn(const View& view) {
  Actions moves = best_turn(view).moves;
  if (!lacks_opening(view) || moves.size() > 1 || check_obligations(view) || is_last_turn(view)) return moves;
  const Action discard =
      best_turn_from({.hand = view.hand, .opened = true, .rules = view.rules})->moves.back();
  return check(view, discard) ? moves : Actions{discard};
}

}  // namespace

std::optional<ActionKind> forced_pick_up(const View& view) {
  if (!check(view, {ActionKind::Pass})) return ActionKind::Pass;
  if (check(view, {ActionKind::Take})) return ActionKind::Draw;
  if (check(view, {ActionKind::Draw})) return ActionKind::Take;
  return std::nullopt;
}

bool lays_the_top_discard(const View& view) {
  const Card top = view.discard.back();
  BitPosition position = to_bits(view);
  position.pick_up(top);
  const Line line = solve(position, placements_of(position))->line;
  int laid = top.is_joker() ? line.spare_jokers_laid : 0;
  for (const Placement& placement : line.laid) {
    laid += top.is_joker() ? placement.jokers : count(placement.cards & mask_of(top));
  }
  // If the hand already holds that card, the turn must lay more copies than the hand has.
  return laid > count_of(view.hand, top);
}

Actions greedy_moves(const View& view) {
  if (view.phase == Phase::Play) return greedy_turn(view);
  if (const std::optional<ActionKind> forced = forced_pick_up(view)) return {{*forced}};
  BitPosition taking = to_bits(view);
  taking.pick_up(view.discard.back(), true);
  const bool takes =
      lays_the_top_discard(view) && (taking.jokers_owed == 0 || solve(taking, placements_of(taking)));
  return {{takes ? ActionKind::Take : ActionKind::Draw}};
}

}  // namespace cartes::rami
