#pragma once

#include "rami/rules/view.h"

// What a glance at the table should tell a seat, worked out from the history that everyone saw.
namespace cartes::rami {

// A seat's latest turn, which may be under way.
struct LastTurn {
  bool drew = false;
  std::optional<Card> took;
  std::optional<Card> threw;

  bool operator==(const LastTurn&) const = default;
};

struct MeldNews {
  int owner = kNoSeat;  // who laid it, unless the round was set up with it
  // One bit for each place: the cards that others added since this seat's last turn.
  unsigned fresh = 0;
};

struct News {
  std::vector<LastTurn> turns;  // a seat each
  std::vector<MeldNews> melds;
};

// A bystander is told of the last lap.
News news_of(const View& view);

}  // namespace cartes::rami
