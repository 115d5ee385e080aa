#pragma once

#include <vector>

#include "cards/card.h"

namespace cartes::rami {

// The rules cannot tell twins apart, but a player can. This gives each card of a hand an id that it keeps
// through draws, sorts, moves and undos.
class TrackedHand {
 public:
  using Id = int;
  using Ids = std::vector<Id>;

  const Cards& cards() const { return now_.cards; }
  const Ids& ids() const { return now_.ids; }

  // Call this whenever the hand changes. `played` names the cards that left, which tells twins apart.
  void update(const Cards& hand, const Ids& played = {});
  // Takes the `moved` cards out of the hand, and puts them back side by side starting at `place`.
  void move(const Ids& moved, int place);
  // The hand without the `played` cards, in its current order.
  Cards without(const Ids& played) const;
  // The ids of the `wanted` cards, skipping any that are not held. Between twins, it picks the one in
  // `preferred`, or else the later one.
  Ids find(const Cards& wanted, const Ids& preferred = {}) const;

 private:
  struct Hand {
    Cards cards;
    Ids ids;
  };

  Hand now_;
  // The hand as it was before each move, so that an undo restores the same ids.
  std::vector<Hand> past_;
  Id next_id_ = 1;
};

}  // namespace cartes::rami
