#include "rami/marlene/expert_search.h"

namespace cartes::rami::marlene {

Outlooks outlooks_of(const View& view) {
  return outlooks_of(learned_weights(), view.rules, view.sheet, static_cast<int>(view.seats.size()));
}

ExpertSearch::ExpertSearch(View view, const Effort& effort, std::uint64_t seed) : view_(std::move(view)) {
  if (!is_last_turn(view_) && (view_.phase == Phase::Play || !forced_pick_up(view_)))
    deliberation_.emplace(Playout(view_), outlooks_of(view_), effort, seed);
}

int ExpertSearch::step() {
  if (deliberation_ && !deliberation_->is_done()) return deliberation_->step();
  if (deliberation_ && view_.phase == Phase::Draw) {
    moves_ = {{deliberation_->takes() ? ActionKind::Take : ActionKind::Draw}};
  } else if (deliberation_ && deliberation_->turn()) {
    moves_ = moves_of(deliberation_->turn()->line, to_bits(view_));
  } else {
    moves_ = greedy_moves(view_);
  }
  return 1;
}

}  // namespace cartes::rami::marlene
