#include "rami/advice/advice.h"

#include "rami/assist/arrange.h"
#include "rami/assist/guidance.h"
#include "rami/solver/solver.h"

namespace cartes::rami {
namespace {

// These weights make laying cards outweigh every other feature, and opening outweigh laying.
constexpr float kLayingFirst = -300;
constexpr float kOpeningFirst = 1000;

struct Explanation {
  Reason reason;
  Cards cards;
};

// The best turn after taking the top discard. Nothing if that card would have to be laid, and cannot be.
std::optional<Plan> best_turn_with_top(const View& view) {
  Position after = view;
  pick_up_discard(after, view.discard.back());
  return best_turn_from(after);
}

Reason why_take(const View& view, Card top) {
  if (const auto plan = best_turn_with_top(view); plan && plan->points == 0) return Reason::TakeToGoOut;
  if (top.is_joker()) return Reason::TakeJoker;
  if (lacks_opening(view) && view.rules.take == TakenCard::Lay) return Reason::TakeToOpen;
  View after = view;
  after.hand.push_back(top);
  after.phase = Phase::Play;
  bool fits_table = false;
  for (const Placement& placement : placements_of(to_bits(after))) {
    if ((placement.cards & mask_of(top)) == 0 || placement.jokers > count_jokers(view.hand)) continue;
    if (placement.is_new() && placement.jokers == 0) return Reason::TakeForMeld;
    fits_table = fits_table || (!placement.is_new() && placement.jokers <= 0);
  }
  if (fits_table) return Reason::TakeForTable;
  return could_be_laid(after, top) ? Reason::TakeForMeld : Reason::TakeToImprove;
}

// The cards of the hand that the moves put on the table.
Cards laid_by(const Actions& moves, Position position) {
  const Cards hand = position.hand;
  for (auto move = moves.begin(); move + 1 < moves.end(); ++move) play(position, *move);
  return sorted_by_suit(without(hand, position.hand).value_or(Cards()));
}

bool may_end_soon(const View& view) {
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (seat != view.seat && view.seats[seat].cards <= kFewCardsLeft) return true;
  }
  return is_last_turn(view);
}

Reason why_draw(const View& view) {
  const std::optional<Refusal> refusal = check(view, {ActionKind::Take});
  if (refusal == Refusal::TakeTooEarly) return Reason::TooEarlyToTake;
  if (refusal == Refusal::TakeOnLastCard) return Reason::DrawOnLastCard;
  return best_turn_with_top(view) ? Reason::DrawInstead : Reason::CannotLayTop;
}

Explanation why_undo(const View& view) {
  if (view.opening_melds > 0) return {Reason::UndoOpening};
  if (view.undo.empty()) return {Reason::PutBack, {*view.drawn}};
  return view.taken ? Explanation{Reason::PutBack, {*view.taken}} : Explanation{Reason::UndoSwap};
}

Reason why_discard(const View& view, Card card) {
  if (count_of(view.hand, card) > 1) return Reason::DiscardTwin;
  const CardMask hand = multiset_of(view.hand).once;
  const CardMask near = partners(mask_of(card));
  if ((near & hand) == 0) return Reason::DiscardLoner;
  // The discard is "safe" when Marlène breaks up a pair or meld rather than throw a lone card that the next
  // player is known to want.
  const Knowledge known = knowledge_of(view);
  const CardMask wanted = partners(known.next_holds) | to_bits(view).lay_offs();
  const bool is_safer = (wanted & mask_of(card)) == 0 && (hand & ~partners(hand) & wanted) != 0;
  return is_safer ? Reason::DiscardSafe : Reason::DiscardWeakest;
}

// Discarding a card that the hand shows only inside a meld looks like a mistake, so it gets its own reason.
std::optional<Reason> why_break_meld(const View& view, Card card) {
  std::optional<Reason> reason;
  for (const Group& group : groups_in_order(view)) {
    if (count_of(group.cards, card) == 0) continue;
    if (group.kind != GroupKind::Meld) return std::nullopt;
    reason = count_jokers(group.cards) > 0 ? Reason::FreeJoker : Reason::BreakMeld;
  }
  return reason;
}

Explanation explain_turn(const View& view, const Actions& moves) {
  const Action& last = moves.back();
  if (moves.front().kind == ActionKind::Undo) return why_undo(view);
  const Cards laid = laid_by(moves, view);
  if (laid.size() + 1 == view.hand.size()) return {Reason::GoOut, last.cards};
  if (!laid.empty() && lacks_opening(view)) return {Reason::Open, laid};
  if (view.taken) return {Reason::LayTaken, {*view.taken}};
  if (view.jokers_owed > 0) return {Reason::ReplayJoker};
  for (const Action& move : moves) {
    if (move.kind == ActionKind::Swap) return {Reason::RecoverJoker, move.cards};
  }
  if (!laid.empty()) return {may_end_soon(view) ? Reason::LayBeforeTheEnd : Reason::LayMelds, laid};
  if (last.kind == ActionKind::Pass) return {Reason::Pass};
  if (const std::optional<Reason> reason = why_break_meld(view, last.cards[0])) return {*reason, last.cards};
  Position kept = view;
  kept.hand = *without(view.hand, last.cards);
  const Cards held = laid_by(best_turn_from(kept)->moves, kept);
  if (held.size() >= kMinMeld) return {Reason::HoldMelds, held};
  if (!held.empty() && count_jokers(held) == 0) return {Reason::HoldLayOffs, held};
  kept.opened = true;
  kept.table.clear();
  if (!view.opened && laid_by(best_turn_from(kept)->moves, kept).size() >= kMinMeld)
    return {Reason::AwaitOpening, last.cards};
  return {why_discard(view, last.cards[0]), last.cards};
}

Explanation explain(const View& view, const Actions& moves) {
  if (view.phase == Phase::Play) return explain_turn(view, moves);
  if (moves.front().kind == ActionKind::Pass) return {Reason::Pass};
  if (view.discard.empty()) return {Reason::DrawInstead};
  const Card top = view.discard.back();
  return {moves.front().kind == ActionKind::Take ? why_take(view, top) : why_draw(view), {top}};
}

BotConfig advice_config(const View& view, Level opponent) {
  // The expert holds melds back, which would contradict the warning that the round may end soon.
  if (opponent == Level::Expert && !may_end_soon(view)) return config_of(Level::Expert);
  // The easy level's weights, without its deliberate mistakes.
  BotConfig config{.weights = config_of(Level::Easy).weights};
  // The advice opens if it can, then lays every card that it can. Until then, the easy weights aim for an
  // opening.
  config.weights[kOpened] = kOpeningFirst;
  if (!lacks_opening(view)) config.weights[kLoose] = kLayingFirst;
  return config;
}

}  // namespace

Adviser::Adviser(const View& view, std::uint64_t seed, Level opponent)
    : view_(view), search_(view, advice_config(view, opponent), seed) {}

Advice Adviser::advice() const {
  auto [reason, cards] = explain(view_, search_.moves());
  return {search_.moves(), reason, std::move(cards), cards_played(view_, search_.moves().front()),
          rules_now(view_)};
}

}  // namespace cartes::rami
