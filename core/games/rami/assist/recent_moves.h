#pragma once

#include "rami/rules/view.h"

// What happened since a seat's last turn, computed from the public history.
namespace cartes::rami {

// A seat's latest turn, which may be under way.
struct LastTurn {
  bool drew = false;
  std::optional<Card> took;
  std::optional<Card> discarded;

  bool operator==(const LastTurn&) const = default;
};

struct MeldChanges {
  int owner = kNoSeat;  // Who laid it. kNoSeat if the round was set up with it.
  // A bit mask, by index in the meld, of the cards that others added since this seat's last turn.
  unsigned new_cards = 0;
};

struct RecentMoves {
  std::vector<LastTurn> turns;  // By seat.
  std::vector<MeldChanges> melds;
};

// For a spectator, reports each player's latest turn.
RecentMoves recent_moves_of(const View& view);

}  // namespace cartes::rami
