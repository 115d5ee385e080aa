#include "games/rami/text/words.h"

namespace cartes::text {

Text refusal_words(rami::Refusal refusal, const rami::Rules& rules) {
  using enum rami::Refusal;
  switch (refusal) {
    case TooFewCards: return refuse_too_few_cards();
    case TooManyJokers: return refuse_too_many_jokers();
    case TwinSuits: return refuse_twin_suits();
    case SetTooLarge: return refuse_set_too_large();
    case MixedSuits: return refuse_mixed_suits();
    case DuplicateRank: return refuse_duplicate_rank();
    case TwoAces: return refuse_two_aces();
    case RunTooLong: return refuse_run_too_long();
    case AceWraps: return refuse_ace_wraps();
    case Gap: return refuse_gap();
    case OutOfOrder: return refuse_out_of_order();
    case NoSuchMeld: return refuse_no_such_meld();
    case NotOpened:
      return rules.has_opening() ? refuse_opening_first(opening_words(rules)) : refuse_not_opened();
    case NothingAdded: return refuse_nothing_added();
    case MeldAltered: return refuse_meld_altered();
    case WrongRank: return refuse_wrong_rank();
    case WrongSuit: return refuse_wrong_suit();
    case PlaceHeldByJoker: return refuse_place_held_by_joker();
    case NoJokerInMeld: return refuse_no_joker_in_meld();
    case NotTheJokersCard: return refuse_not_the_jokers_card();
    case OneCardOnly: return refuse_one_card_only();
    case NotInHand: return refuse_not_in_hand();
    case LastCard: return refuse_last_card();
    case JokerOwed:
      return rules.take == rami::TakenCard::Lay ? refuse_taken_joker_owed() : refuse_joker_owed();
    case JokerDiscard: return refuse_joker_discard();
    case CannotPass: return refuse_cannot_pass();
    case NothingToUndo: return refuse_nothing_to_undo();
    case MustDraw: return refuse_must_draw();
    case AlreadyDrawn: return refuse_already_drawn();
    case EmptyStock: return refuse_empty_stock();
    case EmptyDiscard: return refuse_empty_discard();
    case NotYourTurn: return refuse_not_your_turn();
    case RoundOver: return refuse_round_over();
    case JokerStranded: return refuse_joker_stranded();
    case OneJokerOnly: return refuse_one_joker_only();
    case SetNotFull: return refuse_set_not_full();
    case OpeningUnfinished: return finish_opening(opening_words(rules));
    case TakenCardOwed: return refuse_taken_card_owed();
    case TakeTooEarly: return refuse_take_too_early();
    case TakeOnLastCard: return refuse_take_on_last_card();
    case JokerNeedsNewMeld: return refuse_joker_needs_new_meld();
    case JustOpened: return refuse_just_opened();
    case RoundUnderWay: return refuse_round_under_way();
    case MatchOver: return refuse_match_over();
  }
  return {};
}

}  // namespace cartes::text
