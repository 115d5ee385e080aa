#pragma once

#include "rami/search/faces.h"
#include "rami/view.h"

namespace cartes::rami {

// What a player who counts cards can tell from a view.
struct Knowledge {
  Bag unseen;  // in the stock or unknown in a hand
  int unseen_jokers = 0;
  std::vector<PublicSeat> rivals;  // the next to play first
  Faces next_holds = 0;            // taken by the next player, and not seen since
  Faces next_threw = 0;
  Faces own_threw = 0;
  Faces just_taken = 0;
  int turn = 0;
};

Knowledge knowledge_of(const View& view);

}  // namespace cartes::rami
