#include "rami/assist/arrange.h"

#include "rami/rules/meld.h"
#include "rami/solver/cover.h"
#include "rami/solver/line.h"

namespace cartes::rami {
namespace {

constexpr int kArrangeWorkLimit = 10'000'000;

// Unlike the solver's, this search keeps no card to discard.
class MeldFinder final : CoverSearch {
 public:
  MeldFinder() : CoverSearch(kArrangeWorkLimit) {}

  std::vector<BitMeld> run(const BitPosition& position) {
    search(position, placements_of(position));
    return std::move(melds_);
  }

 private:
  bool is_promising(const Cover& partial) override { return partial.loose_points < fewest_; }

  void visit(const Cover& cover, const PlacementRefs& chosen) override {
    const int left = cover.loose_points + std::max(0, cover.spare_jokers - cover.room) * kJokerPoints;
    if (left >= fewest_) return;
    fewest_ = left;
    melds_.clear();
    int spare = cover.spare_jokers;
    for (const Placement* placement : chosen) {
      BitMeld meld = placement->result;
      for (; spare > 0 && meld.room() > 0; --spare) meld.add_joker();
      melds_.push_back(meld);
    }
  }

  int fewest_ = kCardCount * kJokerPoints;
  std::vector<BitMeld> melds_;
};

}  // namespace

Cards melds_first(const Cards& hand, const Rules& rules, Cards (*sort)(Cards)) {
  Cards melded;
  for (const BitMeld& meld : MeldFinder().run(to_bits({.hand = hand, .opened = true, .rules = rules})))
    melded = joined(std::move(melded), cards_of(meld));
  return joined(melded, sort(*without(hand, melded)));
}

std::vector<Group> groups_in_order(const Cards& hand, const Rules& rules) {
  const int size = static_cast<int>(hand.size());
  // Dynamic programming. From each index on: the most cards that can be melded, and the end of the first
  // group.
  std::vector<int> most(size + 1);
  std::vector<int> end(size);
  for (int first = size - 1; first >= 0; --first) {
    end[first] = first + 1;
    most[first] = most[first + 1];
    for (int last = first + kMinMeld; last <= std::min(size, first + kRankCount); ++last) {
      if (last - first + most[last] < most[first]) continue;
      const PossibleMelds found = possible_melds(Cards(hand.begin() + first, hand.begin() + last));
      if (found.melds.empty() || check_meld(found.melds.front(), rules)) continue;
      most[first] = last - first + most[last];
      end[first] = last;
    }
  }
  std::vector<Group> groups;
  for (int first = 0; first < size; first = end[first]) {
    const GroupKind kind = end[first] > first + 1 ? GroupKind::Meld : GroupKind::Rest;
    if (groups.empty() || kind == GroupKind::Meld || groups.back().kind != kind) groups.push_back({kind});
    groups.back().cards.insert(groups.back().cards.end(), hand.begin() + first, hand.begin() + end[first]);
  }
  return groups;
}

}  // namespace cartes::rami
