#pragma once

#include <string>
#include <vector>

#include "rami/assist/choices.h"
#include "rami/assist/tracked_hand.h"

namespace cartes::screens {

// The selected cards of a hand, and the legal ways to lay them.
class Selection {
 public:
  using Ids = rami::TrackedHand::Ids;

  // Selects those of `ids` that are in the hand. Call it again with `ids()` after any change.
  void pick(const rami::View& view, const rami::TrackedHand& hand, const Ids& ids);

  const Ids& ids() const { return ids_; }
  const Cards& cards() const { return cards_; }
  const rami::Choices& ways() const { return ways_; }
  bool fits(int meld) const;
  bool makes_new_meld() const;
  // The status line's text: which meld the cards make, or why they make none.
  const std::string& description() const { return description_; }

 private:
  std::string describe(const rami::View& view) const;

  Ids ids_;
  Cards cards_;
  rami::Choices ways_;
  std::string description_;
};

}  // namespace cartes::screens
