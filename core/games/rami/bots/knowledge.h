#pragma once

#include "rami/rules/view.h"
#include "rami/solver/card_mask.h"

namespace cartes::rami {

// Card counting: what a player can deduce from a view.
struct Knowledge {
  CardMultiset unseen;  // cards that may be in the stock or in an opponent's hand
  int unseen_jokers = 0;
  std::vector<PublicSeat> opponents;  // in playing order, from the next player
  CardMask next_holds = 0;            // taken by the next player, and not seen since
  CardMask next_discarded = 0;
  CardMask own_discarded = 0;
  CardMask just_taken = 0;
  int turn = 0;
  std::array<CardMultiset, kMaxPlayers> taken;  // by seat: taken from the discard pile, and not seen since
};

Knowledge knowledge_of(const View& view);
Cards unseen_cards(const Knowledge& known);

}  // namespace cartes::rami
