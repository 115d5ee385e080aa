#include "rami/marlene/quick_turn.h"

#include "rami/solver/exact.h"

namespace cartes::rami::marlene {

bool is_melded_by(const Placements& placements, Card card) {
  return std::ranges::any_of(placements,
                             [&](const Placement& each) { return (each.cards & mask_of(card)) != 0; });
}

std::optional<Candidate> solver_turn(const BitPosition& position, const Placements& placements) {
  std::optional<Solution> solution = solve(position, placements);
  if (!solution) return std::nullopt;
  Candidate turn{.line = std::move(solution->line), .loose = position.hand, .spare_jokers = position.jokers};
  for (const Placement& placement : turn.line.laid) {
    turn.loose.remove(placement.cards);
    turn.spare_jokers -= placement.jokers;
  }
  return turn;
}

std::optional<Candidate> begin_quick_turn(Playout& round, const Outlook& outlook, const Breadth& breadth,
                                          Random& random) {
  return begin_turn(
      round, random,
      [&](const Knowledge& known, const BitPosition& position, const Placements& placements) {
        Judge judge(outlook, known, position);
        Scratch<Candidate> turns = plan_turns(position, placements, judge, breadth, known.just_taken);
        return turns.empty() ? std::nullopt : std::optional(std::move(turns.front()));
      },
      [&] { return Judge(outlook, round.known(), round.position()).value_of_drawing(); });
}

}  // namespace cartes::rami::marlene
