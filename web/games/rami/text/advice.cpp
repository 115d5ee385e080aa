#include "games/rami/text/words.h"

namespace cartes::text {
namespace {

using enum rami::Reason;

Text pick_up_words(const rami::Advice& advice) {
  const Text card = the_card(advice.card);
  const Text others = the_cards(advice.cards);
  switch (advice.reason) {
    case TakeToGoOut: return advise_take_to_go_out(card);
    case TakeJoker: return advise_take_joker();
    case TakeToOpen: return advise_take_to_open(card, advice.count);
    case TakeForMeld:
      return std::ssize(advice.cards) > kMostNamed ? advise_take_for_long_meld(card, a_meld(advice.meld))
                                                   : advise_take_for_meld(card, others, a_meld(advice.meld));
    case TakeForTable: return advise_take_for_table(card, a_meld(advice.meld));
    case TakeToSwap: return advise_take_to_swap(card, a_meld(advice.meld));
    case TakeInstead: return advise_take_instead(card, the_card(advice.other));
    case DrawOnly: return advise_draw_only();
    case TooEarlyToTake: return advise_too_early();
    case DrawOnLastCard: return advise_last_card_draws();
    case CannotLayTop: return advise_cannot_lay_top(card);
    case DrawHasTwin: return advise_draw_has_twin(card);
    case DrawMakesNoMeld: return advise_draw_no_meld(card);
    case DrawFitsNowhere: return advise_draw_fits_nowhere(card);
    case DrawKeepsDiscard: return advise_draw_keeps_discard(card);
    case DrawNotToOpen: return advise_draw_not_to_open(card);
    default: return advise_draw_for_more(card);
  }
}

Text laying_words(const rami::Advice& advice, const Text& rival) {
  const Text card = the_card(advice.card);
  const rami::Action& first = advice.moves.front();
  const auto move = [&] { return move_words(first, advice.picked); };
  switch (advice.reason) {
    case GoOut: return advice.moves.size() > 1 ? advise_lay_to_win(move()) : advise_discard_to_win(card);
    case UndoSwap: return advise_undo();
    case UndoOpening: return advise_undo_opening(opening_words(advice.rules));
    case PutBack: return advise_put_back(card);
    case ReplayJoker:
      return (rami::count_jokers(advice.picked) == 0 ? advise_joker_next : advise_joker_now)(move());
    case RecoverJoker:
      return first.kind == rami::ActionKind::Swap ? advise_swap_now(move()) : advise_swap_next(move(), card);
    case LayTaken: return advise_lay_taken(move(), card);
    case Open: return advise_open(move(), advice.count);
    case LayBeforeTheEnd: return advise_lay_before_end(move(), rival, advice.count);
    case LayMelds: return advise_lay(move(), advice.count);
    default: return advise_pass();
  }
}

Text discard_words(const rami::Advice& advice, const Text& rival) {
  const Text card = the_card(advice.card);
  const Text other = the_card(advice.other);
  switch (advice.reason) {
    case HoldForDry: return advise_hold_for_dry(card, advice.count);
    case HoldMelds: return advise_hold(card, meld_name(advice.cards), advice.count);
    case HoldLayOff: return advise_hold_lay_off(card, other, advice.count);
    case SpareTable: return advise_spare_table(card, other, rival);
    case SpareTaker: return advise_spare_taker(card, rival, the_cards(advice.cards), other);
    case FreeJoker: return advise_free_joker(card);
    case BreakMeld: return advise_break_meld(card);
    case DiscardTwin: return advise_discard_twin(card);
    case DiscardLoner: return advise_discard_loner(card, advice.count);
    case DiscardDead: return advise_discard_dead(card, the_cards(advice.cards));
    case KeepBetter: return advise_keep_better(card, the_cards(advice.cards), advice.count);
    case DiscardSafe: return advise_discard_safe(card, rival);
    case DiscardHeavy: return advise_discard_heavy(card, advice.count);
    default: return advise_keep_outs(card);
  }
}

}  // namespace

Text advice_words(const rami::Advice& advice, const std::vector<Player>& players) {
  const Text rival = advice.seat == kNoSeat ? Text() : isolated(players.at(advice.seat).name);
  const rami::Reason reason = advice.reason;
  Text words = reason < GoOut        ? pick_up_words(advice)
               : reason < HoldForDry ? laying_words(advice, rival)
                                     : discard_words(advice, rival);
  // A bubble has room for one more sentence.
  if (const std::optional<rami::Action>& other = advice.as_good)
    return one_then_another(words, about_as_good(static_cast<int>(other->kind), the_cards(other->cards)));
  const bool counts_outs = (reason >= CannotLayTop && reason <= DrawForMore) || reason == FreeJoker ||
                           reason == BreakMeld || reason == KeepOuts;
  return counts_outs && advice.count > 0 ? one_then_another(words, outs_that_help(advice.count)) : words;
}

}  // namespace cartes::text
