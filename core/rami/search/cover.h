#pragma once

#include "rami/search/placement.h"

namespace cartes::rami {

// Placements that share no card and no meld, and what they leave of the hand.
struct Cover {
  Bag loose;
  int loose_points = 0;
  int spare_jokers = 0;
  int room = 0;  // for spare jokers, on the whole table
  int opener = Placement::kCannotOpen;
};

using Chosen = std::vector<const Placement*>;

// Walks through every cover of a hand once, deciding the fate of the heaviest card first.
class CoverSearch {
 public:
  virtual ~CoverSearch() = default;

 protected:
  void search(const Puzzle& puzzle, const Placements& placements);

  // Whether to go on from a partial cover. Its loose cards can only grow.
  virtual bool is_promising(const Cover& partial) = 0;
  virtual void visit(const Cover& cover, const Chosen& chosen) = 0;

 private:
  void explore(Cover cover, Bag rest, std::size_t first);
  Faces drop_unaffordable(int spare_jokers, std::size_t first);

  Chosen chosen_;
  Chosen open_;  // a stack of lists: the placements still possible at each depth
};

}  // namespace cartes::rami
