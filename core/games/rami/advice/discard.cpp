// Why to throw that card, and to lay nothing.
#include "rami/advice/facts.h"
#include "rami/assist/arrange.h"
#include "rami/solver/exact.h"

namespace cartes::rami {
namespace {

using enum Reason;

struct Discarding {
  const View& view;
  Card card;
  CardMask bit = mask_of(card);
  Knowledge known = knowledge_of(view);
  BitPosition position = to_bits(view);
  CardMask hand = position.hand.once;
  int next_seat = (view.seat + 1) % known.players;

  // The outs that make a meld with that card and another of the hand.
  int outs_of(CardMask one) const {
    CardMask outs = 0;
    for (CardMask others = partners(one) & hand; others != 0; others &= others - 1)
      outs |= completions(one | lowest(others));
    return known.unseen.copies_of(outs);
  }

  // Throwing a card that the hand shows only inside a meld looks like a mistake, so it has its own reason.
  std::optional<Explanation> why_break_meld() const {
    std::optional<Reason> reason;
    for (const Group& group : groups_in_order(view)) {
      if (count_of(group.cards, card) == 0) continue;
      if (group.kind != GroupKind::Meld) return std::nullopt;
      reason = count_jokers(group.cards) > 0 ? FreeJoker : BreakMeld;
    }
    if (!reason) return std::nullopt;
    return Explanation{
        .reason = *reason, .card = card, .count = helpful_outs(view, *without(view.hand, {card}))};
  }

  // Holding is explained when the draw adds to the melds. On other turns, the discard has more to teach.
  std::optional<Explanation> why_hold(const Candidate& turn) const {
    const bool is_news = !view.drawn || view.drawn->is_joker() || (turn.melded() & mask_of(*view.drawn)) != 0;
    if (turn.held.empty() || !is_news) return std::nullopt;
    BitPosition kept = position;
    kept.hand.remove(bit);
    const std::optional<Solution> laying = solve(kept, placements_of(kept));
    if (!laying || laying->line.laid.empty()) return std::nullopt;
    if (view.rules.dry && !view.opened)
      return Explanation{.reason = HoldForDry, .card = card, .count = turn.loose.size() - 1};
    std::optional<Explanation> best;
    for (const Placement& held : turn.held) {
      const CardMask opened = (held.result.ends() | held.result.swaps()) & ~position.lay_offs();
      const int outs = known.unseen.copies_of(opened);
      const bool is_one_card = count(held.cards) == 1 && held.jokers == 0;
      if (outs <= (best ? best->count : 0) || (!held.is_new() && !is_one_card)) continue;
      best = {.reason = held.is_new() ? HoldMelds : HoldLayOff,
              .card = card,
              .other = highest_card(held.cards),
              .cards = cards_of(held.result),
              .count = outs};
    }
    return best;
  }

  // A lone card that costs as much as the discard is kept from the next player.
  std::optional<Explanation> why_spare(CardMask loose) const {
    const SeatTrack& next = known.after(1);
    const CardMask wanted_by_table = next.opened ? position.lay_offs() : 0;
    if (((wanted_by_table | partners(next.taken.once)) & bit) != 0) return std::nullopt;
    for (CardMask lone = loose & ~partners(hand) & ~bit; lone != 0; lone &= ~highest(lone)) {
      const CardMask other = highest(lone);
      if (points_of(other) < points(card) && (partners(bit) & hand) == 0) break;
      Explanation why{.card = card, .other = highest_card(other), .seat = next_seat};
      why.reason = (wanted_by_table & other) != 0 ? SpareTable : SpareTaker;
      why.cards = cards_in(highest(partners(other) & next.taken.once));
      if (why.reason == SpareTable || !why.cards.empty()) return why;
    }
    return std::nullopt;
  }

  // Of the pairs that one of `cards` makes with one of `others`, that with the most outs.
  Explanation best_pair(CardMask cards, CardMask others) const {
    Explanation best{.reason = KeepBetter, .card = card};
    for (; cards != 0; cards &= cards - 1) {
      for (CardMask rest = partners(lowest(cards)) & others; rest != 0; rest &= rest - 1) {
        const CardMask pair = lowest(cards) | lowest(rest);
        if (const int outs = known.unseen.copies_of(completions(pair)); outs > best.count) {
          best.count = outs;
          best.cards = cards_in(pair);
        }
      }
    }
    return best;
  }

  Explanation why_this_card(CardMask loose) const {
    const bool is_unwanted = ((known.after(1).discarded | known.after(1).declined) & bit) != 0;
    Explanation safe{.reason = DiscardSafe, .card = card, .seat = next_seat};
    if (count_of(view.hand, card) > 1) return {DiscardTwin, card};
    if ((partners(bit) & hand) == 0) {
      const bool is_heaviest = points_of(highest((loose & ~partners(hand)) | bit)) == points(card);
      if (!is_heaviest && is_unwanted) return safe;
      return {.reason = DiscardLoner, .card = card, .count = is_heaviest ? points(card) : 0};
    }
    if (outs_of(bit) == 0 && (completions(hand & ~bit) & bit) == 0)
      return {.reason = DiscardDead, .card = card, .cards = cards_in(partners(bit) & hand)};
    if (Explanation kept = best_pair(loose & ~bit, loose & ~bit); kept.count > best_pair(bit, loose).count)
      return kept;
    if (is_unwanted) return safe;
    if (points_of(highest(loose | bit)) == points(card) && loose != bit)
      return {.reason = DiscardHeavy, .card = card, .count = points(card)};
    return {.reason = KeepOuts, .card = card, .count = helpful_outs(view, *without(view.hand, {card}))};
  }
};

}  // namespace

Explanation why_discard(const View& view, Card card, const Candidate* turn) {
  const Discarding discarding{view, card};
  const CardMask loose = turn != nullptr ? turn->loose.once : discarding.hand;
  std::optional<Explanation> why = discarding.why_break_meld();
  if (!why && turn != nullptr) why = discarding.why_hold(*turn);
  if (!why) why = discarding.why_spare(loose);
  return why ? *why : discarding.why_this_card(loose);
}

}  // namespace cartes::rami
