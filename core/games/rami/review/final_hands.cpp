#include "rami/review/final_hands.h"

#include "cards/lists.h"

namespace cartes::rami {

std::optional<MissedTurn> missed_turn_of(const Game& game, int seat) {
  if (game.phase != Phase::Over || contains(winners(game), seat)) return std::nullopt;
  std::optional<MissedTurn> missed_turn;
  for (const PastTurn& turn : game.past_turns) {
    if (turn.seat != seat) continue;
    const std::optional<Plan> better = best_turn_from(turn.start);
    if (!better) continue;
    missed_turn = {turn, *better};
    if (missed_turn->better.points == 0) return missed_turn;
  }
  if (missed_turn && missed_turn->played.points_left - missed_turn->better.points < kFarFewerPoints)
    missed_turn.reset();
  return missed_turn;
}

std::vector<FinalHand> final_hands(const Game& game) {
  std::vector<FinalHand> hands;
  const std::vector<int> scored = scores(game);
  for (std::size_t seat = 0; seat < scored.size(); ++seat) {
    FinalHand hand{sorted_by_suit(game.seats[seat].hand), scored[seat]};
    for (const int other : scored) hand.rank += other < hand.points ? 1 : 0;
    hands.push_back(std::move(hand));
  }
  if (hands.empty()) return hands;
  for (const PastTurn& past : game.past_turns) {
    if (past.from_stock) hands[past.seat].draws.push_back(*past.from_stock);
    if (!past.start.opened) hands[past.seat].opened_from = past.turn + 1;
  }
  return hands;
}

}  // namespace cartes::rami
