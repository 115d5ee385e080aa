#pragma once

#include <string>
#include <vector>

#include "rami/assist/choices.h"
#include "rami/assist/tracked_hand.h"

namespace cartes::screens {

// The cards picked in a hand, and what the rules say that they can do.
class Selection {
 public:
  using Ids = rami::TrackedHand::Ids;

  // Picks those of the cards that the hand holds. Call it with `ids()` after any change.
  void pick(const rami::View& view, const rami::TrackedHand& hand, const Ids& ids);

  const Ids& ids() const { return ids_; }
  const Cards& cards() const { return cards_; }
  const rami::Choices& ways() const { return ways_; }
  bool fits(int meld) const;
  bool makes_new_meld() const;
  // What they form, or why they form nothing.
  const std::string& description() const { return description_; }

 private:
  std::string describe(const rami::View& view) const;

  Ids ids_;
  Cards cards_;
  rami::Choices ways_;
  std::string description_;
};

}  // namespace cartes::screens
