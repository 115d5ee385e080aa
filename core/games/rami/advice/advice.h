#pragma once

#include "rami/advice/reason.h"
#include "rami/marlene/expert_search.h"

namespace cartes::rami {

// Against the lower levels, the advice is to lay melds. It may be to hold them only against the expert.
marlene::Effort advice_effort(Level opponent);
// The move of a search that has ended, with its reason.
Advice advice_from(const marlene::ExpertSearch& search);

// Computes Marlène's advice from a player's view, in slices.
class Adviser {
 public:
  Adviser(const View& view, std::uint64_t seed, Level opponent = Level::Expert)
      : search_(view, advice_effort(opponent), seed) {}

  bool think(int work = Search::kSlice) { return search_.think(work); }
  // Call this only once `think` has returned true.
  Advice advice() const { return advice_from(search_); }

 private:
  marlene::ExpertSearch search_;
};

}  // namespace cartes::rami
