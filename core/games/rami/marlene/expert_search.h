#pragma once

#include "rami/bots/search.h"
#include "rami/marlene/deliberation.h"

namespace cartes::rami::marlene {

// The expert level: a Deliberation wherever the view leaves something to weigh.
class ExpertSearch final : public Search {
 public:
  // `view` is the player's, in a round that is not over.
  ExpertSearch(View view, const Effort& effort, std::uint64_t seed);

  const View& view() const { return view_; }
  // Null if the move was forced, or is the last before the turn limit, when only points count.
  const Deliberation* deliberation() const { return deliberation_ ? &*deliberation_ : nullptr; }

 private:
  int step() override;

  View view_;
  std::optional<Deliberation> deliberation_;
};

Outlooks outlooks_of(const View& view);

}  // namespace cartes::rami::marlene
