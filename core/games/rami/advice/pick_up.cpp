// Why to take the discard, or to draw.
#include "rami/advice/facts.h"
#include "rami/solver/solver.h"

namespace cartes::rami {

Cards cards_in(CardMask mask) {
  Cards cards;
  for (; mask != 0; mask &= mask - 1) cards.push_back(highest_card(lowest(mask)));
  return cards;
}

int opening_worth(const Position& position, const Actions& moves) {
  int total = opening_of(position).worth;
  for (const Action& move : moves) total += move.kind == ActionKind::Meld ? worth(move.cards) : 0;
  return total;
}

int helpful_outs(const View& view, const Cards& hand) {
  const CardMask held = multiset_of(hand).once;
  const CardMask helpful = (completions(held) & ~held) | (view.opened ? to_bits(view).lay_offs() : 0);
  return knowledge_of(view).unseen.copies_of(helpful);
}

Explanation why_take(const View& view, const Line& turn) {
  using enum Reason;
  const Card top = view.discard.back();
  BitPosition taking = to_bits(view);
  taking.pick_up(top, true);
  int cards_laid = turn.jokers_laid();
  for (const Placement& placement : turn.laid) cards_laid += count(placement.cards);
  if (cards_laid == std::ssize(view.hand)) return {TakeToGoOut, top};
  if (top.is_joker()) return {TakeJoker, top};
  const CardMask bit = mask_of(top);
  const CardMask held = multiset_of(view.hand).once;
  const auto uses_it = [&](const Placement& placement) { return (placement.cards & bit) != 0; };
  if (taking.lacks_opening() && !turn.laid.empty())
    return {.reason = TakeToOpen, .card = top, .count = opening_worth(view, moves_of(turn, taking))};
  // The meld in which the turn lays it comes first, then those that need no joker.
  Placements ways = turn.laid;
  std::erase_if(ways, [&](const Placement& way) { return !uses_it(way); });
  if (ways.empty() && (held & bit) == 0) ways = placements_of(taking);
  std::erase_if(ways, [&](const Placement& way) { return !uses_it(way) || way.jokers > taking.jokers; });
  if (!ways.empty()) {
    const Placement& way = *std::ranges::min_element(ways, {}, [](const Placement& each) {
      return std::max<int>(each.jokers, 0) * kRankCount +
             (each.is_new() ? -count(each.cards) : count(each.cards));
    });
    if (way.is_new()) {
      return {.reason = TakeForMeld,
              .card = top,
              .cards = *without(cards_of(way.result), {top}),
              .meld = cards_of(way.result)};
    }
    const bool swaps = (taking.table[way.meld].swaps() & bit) != 0 && way.jokers < 0;
    return {.reason = swaps ? TakeToSwap : TakeForTable, .card = top, .meld = view.table[way.meld]};
  }
  return {TakeInstead, top, turn.discard != 0 ? highest_card(turn.discard) : Card::joker()};
}

Explanation why_draw(const View& view) {
  using enum Reason;
  if (view.discard.empty()) return {DrawOnly};
  const Card top = view.discard.back();
  const std::optional<Refusal> refusal = check(view, {ActionKind::Take});
  if (refusal) return {refusal == Refusal::TakeTooEarly ? TooEarlyToTake : DrawOnLastCard, top};
  const auto because = [&](Reason reason) {
    return Explanation{.reason = reason, .card = top, .count = helpful_outs(view, view.hand)};
  };
  Position after = view;
  pick_up_discard(after, top);
  if (!best_turn_from(after)) return because(CannotLayTop);
  if (view.rules.take == TakenCard::Lay && !view.opened) return because(DrawNotToOpen);
  if (top.is_joker() || (to_bits(view).lay_offs() & mask_of(top)) != 0) return because(DrawForMore);
  if (count_of(view.hand, top) > 0) return because(DrawHasTwin);
  const CardMask held = multiset_of(view.hand).once;
  if ((completions(held) & mask_of(top)) == 0)
    return because(count(held) < 2 ? DrawFitsNowhere : DrawMakesNoMeld);
  return because(view.hand.size() == 2 ? DrawKeepsDiscard : DrawForMore);
}

}  // namespace cartes::rami
