#pragma once

#include "games/rami/table/layout.h"

// Melds lie on a grid whose cells do not depend on their lengths, so extending one moves no other.
namespace cartes::screens {

struct MeldGrid {
  int columns = 1;
  float card_width = 0;
  ImVec2 cell;
  // Of all the rows. Past the area's, it scrolls.
  float height = 0;

  // From the top left of the area.
  Rect box(int meld) const;
  bool operator==(const MeldGrid&) const = default;
};

// With the largest cards that fit.
MeldGrid grid_for(int melds, Rect area);

// How far each card of a meld lies from its cell's left. A run that is too long for the cell is folded: its
// middle cards, which the others imply, show only their edges. Jokers and the `fresh` places stay in view.
std::vector<float> offsets_in_cell(const Cards& meld, unsigned new_cards, const MeldGrid& grid);

}  // namespace cartes::screens
