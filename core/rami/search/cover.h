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

// Walks through every cover of a hand once, deciding the fate of the most constrained card first.
class CoverSearch {
 public:
  virtual ~CoverSearch() = default;

 protected:
  // `effort` bounds the placements looked at. Once it is spent, the cards not yet placed stay loose.
  explicit CoverSearch(int effort) : effort_(effort) {}
  bool is_spent() const { return effort_ < 0; }

  void search(const Puzzle& puzzle, const Placements& placements, bool as_if_opened = false);

  // Whether to go on from a partial cover. Its loose cards can only grow.
  virtual bool is_promising(const Cover& partial) = 0;
  virtual void visit(const Cover& cover, const Chosen& chosen) = 0;

 private:
  void explore(Cover cover, Bag rest, std::size_t first);
  template <class IsOption>
  void branch(const Cover& cover, Bag rest, std::size_t first, IsOption is_option);
  Faces drop_unaffordable(int spare_jokers, std::size_t first);
  Faces most_constrained(Faces cards, std::size_t first) const;
  bool is_repeat(const Cover& cover, Bag rest, std::size_t first);

  int effort_;
  const Placement* placements_ = nullptr;
  int opening_jokers_ = 0;
  int nodes_ = 0;
  std::vector<std::uint64_t> seen_;
  Chosen chosen_;
  Chosen open_;  // a stack of lists: the placements still possible at each depth
};

}  // namespace cartes::rami
