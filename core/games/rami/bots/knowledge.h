#pragma once

#include "rami/rules/view.h"
#include "rami/solver/faces.h"

namespace cartes::rami {

// What a player who counts cards can tell from a view.
struct Knowledge {
  Bag unseen;  // cards that may be in the stock or in a rival's hand
  int unseen_jokers = 0;
  std::vector<PublicSeat> rivals;  // in playing order, from the next player
  Faces next_holds = 0;            // taken by the next player, and not seen since
  Faces next_threw = 0;
  Faces own_threw = 0;
  Faces just_taken = 0;
  int turn = 0;
  std::array<Bag, kMaxPlayers> taken;  // by seat: taken from the discard pile, and not seen since
};

Knowledge knowledge_of(const View& view);
Cards unseen_cards(const Knowledge& known);

}  // namespace cartes::rami
