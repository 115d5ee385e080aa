#include "rami/assist/guidance.h"

namespace cartes::rami {

Cards cards_played(const View& view, const Action& move) {
  if (move.kind != ActionKind::Extend) return move.cards;
  return without(move.cards, view.table[move.meld]).value_or(Cards{});
}

ActionKind main_move(const View& view, const Cards& picked, const Choices& ways, const Hint& hint) {
  if (ways.actions.empty() && !check(view, {ActionKind::Pass})) return ActionKind::Pass;
  if (view.phase == Phase::Draw) return ActionKind::Draw;
  if (hint == Action{ActionKind::Discard, picked}) return ActionKind::Discard;
  return picked.size() > 1 || !ways.actions.empty() ? ActionKind::Meld : ActionKind::Discard;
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
