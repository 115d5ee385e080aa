#include "rami/solver/exact.h"

#include "rami/solver/cover.h"

namespace cartes::rami {
namespace {

// The search's budget. Only a hand far larger than any in a real round comes near it.
constexpr int kWorkLimit = 100'000'000;

// The points left once the highest loose card is discarded. More loose cards never lower this, so for a
// partial cover it is a lower bound.
int points_after_discard(const Cover& cover) {
  return cover.loose.once == 0 ? 0 : cover.loose_points - highest_points(cover.loose.once);
}

class ExactSearch final : CoverSearch {
 public:
  ExactSearch(const BitPosition& position, int limit)
      : CoverSearch(kWorkLimit), position_(position), limit_(limit) {}

  std::optional<Solution> run(const Placements& placements) {
    search(position_, placements);
    if (best_) best_->proven = !is_out_of_work();
    return std::move(best_);
  }

 private:
  bool is_promising(const Cover& partial) override {
    return points_after_discard(partial) < limit_ && position_.may_keep(partial.loose);
  }

  void visit(const Cover& cover, const PlacementRefs& chosen) override {
    const bool may_lay = position_.opened || !chosen.empty();
    if (!may_lay && position_.opening.worth > 0) return;
    const bool has_discard = cover.loose.once != 0;
    int kept = std::max(cover.spare_jokers - (may_lay ? cover.room : 0), has_discard ? 0 : 1);
    // Owed jokers cannot be kept, nor can those that the first meld needs.
    const int committed = std::max(position_.jokers_owed, may_lay ? cover.jokers_to_open : 0);
    int left = 0;
    for (;; ++kept) {
      if (kept > cover.spare_jokers || kept > position_.jokers - committed) return;
      left =
          points_after_discard(cover) + (has_discard || kept > 1 ? kept * position_.rules.joker_points : 0);
      if (left >= limit_) return;
      if (!may_lay || can_lay(position_, chosen, {position_.jokers - kept, cover.spare_jokers - kept})) break;
      // Keeping one more joker helps only when it would have spoilt a pure run that must be laid whole.
      if (!position_.only_new_melds) return;
    }
    limit_ = left;
    if (!best_) best_.emplace();
    best_->points = left;
    best_->line.spare_jokers_laid = cover.spare_jokers - kept;
    best_->line.discard = highest(cover.loose.once);
    best_->line.laid.resize(chosen.size());
    for (std::size_t index = 0; index < chosen.size(); ++index) best_->line.laid[index] = *chosen[index];
  }

  const BitPosition& position_;
  int limit_;
  std::optional<Solution> best_;
};

}  // namespace

std::optional<Solution> solve(const BitPosition& position, const Placements& placements, int limit) {
  ExactSearch search(position, limit);
  return placements.size() > kDensePlacements ? search.run(without_long_runs(position, placements))
                                              : search.run(placements);
}

}  // namespace cartes::rami
