#pragma once

#include "rami/rules/view.h"

// What a glance at the table should tell a seat, worked out from the history that everyone saw.
namespace cartes::rami {

// A seat's latest turn, which may be under way.
struct LastTurn {
  bool drew = false;
  std::optional<Card> took;
  std::optional<Card> discarded;

  bool operator==(const LastTurn&) const = default;
};

struct MeldChanges {
  int owner = kNoSeat;  // who laid it, unless the round was set up with it
  // One bit for each place: the cards that others added since this seat's last turn.
  unsigned new_cards = 0;
};

struct RecentMoves {
  std::vector<LastTurn> turns;  // a seat each
  std::vector<MeldChanges> melds;
};

// A bystander is told of the last lap.
RecentMoves recent_moves_of(const View& view);

}  // namespace cartes::rami
