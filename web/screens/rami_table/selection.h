#pragma once

#include <string>
#include <vector>

#include "rami/choices.h"

namespace cartes::screens {

// The cards picked in a hand, and what the rules say that they can do.
class Selection {
 public:
  // Keeps the picked cards that the hand still holds.
  void follow(const rami::View& view);
  void toggle(const rami::View& view, int index);
  // Of twins, the first.
  void pick(const rami::View& view, const Cards& cards);

  bool has(int index) const { return picked_[index]; }
  const Cards& cards() const { return cards_; }
  const rami::Choices& ways() const { return ways_; }
  bool fits(int meld) const;
  bool makes_new_meld() const;
  // What they form, or why they form nothing.
  const std::string& verdict() const { return verdict_; }

 private:
  void judge(const rami::View& view);
  std::string describe(const rami::View& view) const;

  Cards hand_;
  std::vector<bool> picked_;
  Cards cards_;
  rami::Choices ways_;
  std::string verdict_;
};

}  // namespace cartes::screens
