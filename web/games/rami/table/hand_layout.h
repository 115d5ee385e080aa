#pragma once

#include "games/rami/table/layout.h"
#include "rami/assist/arrange.h"

namespace cartes::screens {

struct HandSlot {
  Rect card;
  // The part of the card that no other card covers.
  Rect touch;
  // How far the card rises when it is selected.
  float lift;
  // For the first card of a meld in its row, the width of that meld; else 0.
  float group_width = 0;
};

// Leaves a gap between groups where there is room, and breaks a row between two groups if it can.
std::vector<HandSlot> lay_out_hand(const TableLayout& layout, const std::vector<rami::Group>& groups);

}  // namespace cartes::screens
