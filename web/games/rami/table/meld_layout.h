#pragma once

#include "games/rami/table/layout.h"

// Melds lie on a grid whose cells do not depend on their lengths, so extending one moves no other.
namespace cartes::screens {

struct MeldGrid {
  int columns = 1;
  float card_width = 0;
  ImVec2 cell;
  // The height of all the rows. The table scrolls if this exceeds its area.
  float height = 0;

  // The box is relative to the top left of the area.
  Rect box(int meld) const;
  bool operator==(const MeldGrid&) const = default;
};

// Returns the grid with the largest cards that fit.
MeldGrid grid_for(int melds, Rect area, float largest);

// Returns each card's offset from the left of its cell. A run that is too long for the cell is folded: its
// middle cards, which the others imply, show only their edges. Jokers and `new_cards` stay visible.
std::vector<float> offsets_in_cell(const Cards& meld, unsigned new_cards, const MeldGrid& grid);

}  // namespace cartes::screens
