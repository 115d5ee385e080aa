#include "rami/bots/shortlist.h"

#include "rami/solver/cover.h"

namespace cartes::rami {
namespace {

constexpr std::size_t kMostMelds = 16;
// Keeps a step short on the rare hand with thousands of covers.
constexpr int kShortlistWorkLimit = 40'000;
// What a grouping that can open is worth, in the units of cost_of.
constexpr int kOpeningBonus = 6;

class Shortlister final : CoverSearch {
 public:
  Shortlister(const BitPosition& position, const ShortlistRequest& request)
      : CoverSearch(kShortlistWorkLimit), position_(position), request_(request) {}

  Scratch<Grouping> run(const Placements& placements) {
    const auto is_first_meld = [&](const Placement& placement) {
      return placement.jokers_to_open <= position_.jokers;
    };
    must_open_ = request_.opens_at_once && !position_.opened && !position_.lacks_opening() &&
                 std::ranges::any_of(placements, is_first_meld);
    found_.reserve(request_.size);
    search(position_, placements, !must_open_);
    return std::move(found_);
  }

 private:
  // Lower is better. A spare joker counts for a little less than the two loose cards that it could save.
  static int cost_of(int loose, int spare_jokers, bool opens) {
    return 2 * loose - 3 * spare_jokers - (opens ? kOpeningBonus : 0);
  }

  bool has_place_for(int cost) const { return found_.size() < request_.size || cost < costs_[worst_]; }

  bool is_promising(const Cover& partial) override {
    const int lower_bound =
        cost_of(partial.loose.size(), std::max(partial.spare_jokers + 1, 0), position_.lacks_opening());
    return has_place_for(lower_bound) && position_.may_keep(partial.loose);
  }

  // Under OwedJoker::NewMeld, the opening cannot take a recovered joker. Groupings that count on it would
  // crowd out those that can be laid.
  bool can_repay(const Cover& cover, const PlacementRefs& chosen) const {
    const auto recovers = [](const Placement* placement) { return placement->debt > 0; };
    if (!position_.owes_to_new_melds() || std::ranges::none_of(chosen, recovers)) return true;
    const int spare = std::min(cover.spare_jokers, cover.room);
    return can_lay(position_, chosen, {position_.jokers - cover.spare_jokers + spare, spare});
  }

  void visit(const Cover& cover, const PlacementRefs& chosen) override {
    if ((cover.loose.once == 0 && request_.has_discard) || chosen.size() > kMostMelds ||
        (must_open_ && chosen.empty()))
      return;
    const bool opens =
        position_.lacks_opening() && can_open(position_, chosen, {position_.jokers, cover.spare_jokers});
    const int cost = cost_of(cover.loose.size(), cover.spare_jokers, opens);
    if (!has_place_for(cost)) return;
    if ((opens || !position_.lacks_opening()) && !can_repay(cover, chosen)) return;
    const std::size_t place = found_.size() == request_.size ? worst_ : found_.size();
    if (place == found_.size()) found_.emplace_back();
    found_[place].melds = chosen;
    found_[place].loose = cover.loose;
    found_[place].spare_jokers = cover.spare_jokers;
    found_[place].has_discard = request_.has_discard;
    costs_[place] = cost;
    for (std::size_t index = 0; index < found_.size(); ++index) {
      if (costs_[index] > costs_[worst_]) worst_ = index;
    }
  }

  const BitPosition& position_;
  ShortlistRequest request_;
  bool must_open_ = false;
  Scratch<Grouping> found_;
  std::array<int, kMostGroupings> costs_{};
  std::size_t worst_ = 0;
};

}  // namespace

Scratch<Grouping> shortlist(const BitPosition& position, const Placements& placements,
                            const ShortlistRequest& request) {
  return Shortlister(position, request).run(placements);
}

}  // namespace cartes::rami
