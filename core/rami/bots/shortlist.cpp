#include "rami/bots/shortlist.h"

#include "rami/search/cover.h"

namespace cartes::rami {
namespace {

constexpr std::size_t kLength = 12;
constexpr std::size_t kMostMelds = 16;
// Keeps a step short on the rare hand with thousands of covers.
constexpr int kEffort = 40'000;

class Shortlister final : CoverSearch {
 public:
  Shortlister() : CoverSearch(kEffort) {}

  std::vector<Approach> run(const Puzzle& puzzle, const Placements& placements) {
    found_.reserve(kLength);
    search(puzzle, placements, true);
    return std::move(found_);
  }

 private:
  // A spare joker counts for a little less than the two loose cards that it could save.
  static int rank_of(const Approach& approach) {
    return 2 * approach.loose.size() - 3 * approach.spare_jokers;
  }

  bool is_promising(const Cover& partial) override {
    const int hope = 2 * partial.loose.size() - 3 * std::max(partial.spare_jokers + 1, 0);
    return found_.size() < kLength || hope < rank_of(found_[worst_]);
  }

  void visit(const Cover& cover, const Chosen& chosen) override {
    if (cover.loose.once == 0 || chosen.size() > kMostMelds) return;
    Approach approach{.loose = cover.loose, .spare_jokers = cover.spare_jokers};
    if (found_.size() == kLength && rank_of(approach) >= rank_of(found_[worst_])) return;
    approach.melds = chosen;
    (found_.size() == kLength ? found_[worst_] : found_.emplace_back()) = std::move(approach);
    for (std::size_t index = 0; index < found_.size(); ++index) {
      if (rank_of(found_[index]) > rank_of(found_[worst_])) worst_ = index;
    }
  }

  std::vector<Approach> found_;
  std::size_t worst_ = 0;
};

}  // namespace

std::vector<Approach> shortlist(const Puzzle& puzzle, const Placements& placements) {
  return Shortlister().run(puzzle, placements);
}

}  // namespace cartes::rami
