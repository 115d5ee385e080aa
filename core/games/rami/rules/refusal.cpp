#include "rami/rules/refusal.h"

#include <array>

namespace cartes::rami {

std::string_view name_of(Refusal refusal) {
  static constexpr std::array kNames{"too_few_cards",
                                     "too_many_jokers",
                                     "twin_suits",
                                     "set_too_large",
                                     "mixed_suits",
                                     "duplicate_rank",
                                     "two_aces",
                                     "run_too_long",
                                     "ace_wraps",
                                     "gap",
                                     "out_of_order",
                                     "no_such_meld",
                                     "not_opened",
                                     "nothing_added",
                                     "meld_altered",
                                     "wrong_rank",
                                     "wrong_suit",
                                     "place_held_by_joker",
                                     "no_joker_in_meld",
                                     "not_the_jokers_card",
                                     "one_card_only",
                                     "not_in_hand",
                                     "last_card",
                                     "joker_owed",
                                     "joker_discard",
                                     "cannot_pass",
                                     "nothing_to_undo",
                                     "must_draw",
                                     "already_drawn",
                                     "empty_stock",
                                     "empty_discard",
                                     "not_your_turn",
                                     "round_over",
                                     "joker_stranded",
                                     "one_joker_only",
                                     "set_not_full",
                                     "opening_unfinished",
                                     "taken_card_owed",
                                     "take_too_early",
                                     "take_on_last_card",
                                     "joker_needs_new_meld",
                                     "just_opened",
                                     "round_under_way",
                                     "match_over"};
  static_assert(kNames.size() == kRefusalCount);
  return kNames[static_cast<int>(refusal)];
}

}  // namespace cartes::rami
