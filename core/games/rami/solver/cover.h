#pragma once

#include "rami/solver/opening.h"
#include "rami/solver/placement.h"

namespace cartes::rami {

// A cover is a choice of placements that share no card and no meld. This records what one leaves in the hand:
// the naturals that no placement uses are "loose".
struct Cover {
  CardMultiset loose;
  int loose_points = 0;
  int spare_jokers = 0;
  int room = 0;  // how many spare jokers the whole table can take
  int jokers_to_open = Placement::kCannotOpen;
  // Under OwedJoker::NewMeld: the sums of these two fields of Placement. `debt` starts at the jokers owed.
  int debt = 0;
  int room_to_repay = 0;
};

using PlacementRefs = Scratch<const Placement*>;

// Like can_open in opening.h, for the new melds among the `chosen`.
bool can_open(const BitPosition& position, const PlacementRefs& chosen, JokerBudget budget);
// Whether the `chosen` and all the budget's spare jokers make an opening if one is lacking, and have a legal
// order. The caller has checked that the table has room for those jokers.
bool can_lay(const BitPosition& position, const PlacementRefs& chosen, JokerBudget budget);

// A backtracking search that visits every cover of a hand once. It branches first on the card that the fewest
// placements can use.
class CoverSearch {
 public:
  virtual ~CoverSearch() = default;

 protected:
  // `work_limit` bounds the number of placements examined. Past it, the cards not yet placed stay loose.
  explicit CoverSearch(int work_limit) : work_left_(work_limit) {}
  bool is_out_of_work() const { return work_left_ < 0; }

  void search(const BitPosition& position, const Placements& placements, bool as_if_opened = false);

  // The bound: whether to explore a partial cover further, which can only add to its loose cards.
  virtual bool is_promising(const Cover& partial) = 0;
  virtual void visit(const Cover& cover, const PlacementRefs& chosen) = 0;

 private:
  void explore(Cover cover, CardMultiset rest, std::size_t first);
  template <class IsOption>
  void branch(const Cover& cover, CardMultiset rest, std::size_t first, IsOption is_option);
  CardMask drop_unaffordable(int spare_jokers, std::size_t first);
  CardMask most_constrained(CardMask cards, std::size_t first) const;
  bool may_repay(const Cover& cover, CardMultiset rest, std::size_t first) const;
  bool is_repeat(const Cover& cover, CardMultiset rest, std::size_t first);

  int work_left_;
  const Placement* placements_ = nullptr;
  int opening_jokers_ = 0;
  bool hashes_melds_ = false;
  bool counts_debt_ = false;
  int nodes_ = 0;
  Scratch<std::uint64_t> seen_;
  PlacementRefs chosen_;
  PlacementRefs candidates_;  // a stack of lists: the placements still possible at each depth
};

}  // namespace cartes::rami
