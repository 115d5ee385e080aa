#include "rami/assist/guidance.h"

#include "rami/solver/solver.h"

namespace cartes::rami {

Cards cards_played(const View& view, const Action& move) {
  if (move.kind != ActionKind::Extend) return move.cards;
  return without(move.cards, view.table[move.meld]).value_or(Cards{});
}

MainMove main_move_for(const Action& move) {
  switch (move.kind) {
    case ActionKind::Draw: return MainMove::Draw;
    case ActionKind::Take: return MainMove::Take;
    case ActionKind::Discard: return MainMove::Discard;
    case ActionKind::Pass: return MainMove::Pass;
    case ActionKind::Undo: return MainMove::Undo;
    default: return MainMove::Lay;
  }
}

MainMove main_move(const View& view, const Cards& picked, const Choices& ways, const Hint& hint,
                   bool can_lay_all) {
  if (picked.empty() && can_lay_all) return MainMove::LayAll;
  if (ways.actions.empty() && !check(view, {ActionKind::Pass})) return MainMove::Pass;
  if (view.phase != Phase::Play || view.seat != view.player)
    return check(view, {ActionKind::Draw}) == Refusal::EmptyStock ? MainMove::Take : MainMove::Draw;
  if (picked.empty()) {
    if (view.opening_melds > 0) return MainMove::Undo;
    return check(view, {ActionKind::Discard, view.hand}) ? MainMove::Offer : MainMove::Discard;
  }
  if (!ways.actions.empty() && hint != Action{ActionKind::Discard, picked}) return MainMove::Lay;
  if (!check(view, {ActionKind::Discard, picked})) return MainMove::Discard;
  // The card that is owed is picked, and fits nowhere: the way on is back.
  const bool is_owed = picked == Cards{view.taken.value_or(Card::joker())} && check_obligations(view);
  return is_owed && !best_turn_from(view) ? MainMove::Undo : MainMove::Drop;
}

Choices narrow_to_hint(const View& view, Choices ways, const Hint& hint) {
  for (const Action& way : ways.actions) {
    // Compare only the cards played: the hint may order a set differently, or put a joker at the other end.
    if (hint && way.kind == hint->kind && way.meld == hint->meld &&
        sorted_by_suit(cards_played(view, way)) == sorted_by_suit(cards_played(view, *hint))) {
      return {{*hint}};
    }
  }
  return ways;
}

bool needs_confirmation(const View& view, const Action& discard, const Hint& hint) {
  return hint != discard && !check(view, discard) && could_be_laid(view, discard.cards.front());
}

}  // namespace cartes::rami
