#include "rami/bots/style.h"

namespace cartes::rami {
namespace {

// The beginner lays melds at once, overlooks some melds of the table and some discards, and keeps high cards.
Style beginner() {
  Style style{.missed_swap_percent = 100, .missed_meld_percent = 75, .missed_discard_percent = 75};
  style.weights[kLoose] = -6;
  style.weights[kPaired] = 0.25F;
  style.weights[kLoosePoints] = 0.5F;
  style.weights[kCanOpen] = 2;
  return style;
}

// The easy bot keeps the cards with the most outs, and avoids discarding a card that fits the table. It makes
// the beginner's mistakes about half as often.
Style easy() {
  Style style{.missed_swap_percent = 100, .missed_meld_percent = 40, .missed_discard_percent = 40};
  style.weights[kLoose] = -6;
  style.weights[kLooseTwo] = -1;
  style.weights[kProgress] = 3;
  style.weights[kWinningOuts] = 2;
  style.weights[kPairOuts] = 1;
  style.weights[kSpareJokers] = 1.5F;
  style.weights[kHandPoints] = -0.5F;
  style.weights[kFeedsTable] = -1;
  style.weights[kOpeningShortfall] = -3;
  style.weights[kLacksPureRun] = -3;
  style.weights[kPureRunOuts] = 1;
  style.weights[kOpeningOuts] = 0.5F;
  return style;
}

// The normal bot has a small network, and never holds a meld back.
Style normal() { return {.network = &normal_network(), .point_cost = 0.006F, .sampled_draws = 24}; }

class StyleEvaluator final : public Evaluator {
 public:
  StyleEvaluator(const BitPosition& position, const Knowledge& known, const Style& style)
      : style_(style),
        extractor_(known, position),
        // The network knows nothing of the bonus, whose points add to what a win is worth.
        win_value_(1 + style.point_cost * static_cast<float>(position.rules.bonus)) {}

  void set_grouping(const Grouping& grouping) override {
    const Features& shared = extractor_.extract_shared(grouping);
    shared_value_ = weighted(0, shared, 0, kFirstDiscardFeature);
    if (style_.network != nullptr) shared_sums_ = style_.network->shared_sums(shared);
  }

  float value_after(CardMask discard) override {
    const Features& features = extractor_.after_discarding(discard);
    const float value = weighted(shared_value_, features, kFirstDiscardFeature, kFeatureCount);
    if (style_.network == nullptr) return value;
    const auto [win, points] = style_.network->predict(style_.network->hidden_layer(features, shared_sums_));
    return value + win_value_ * win - style_.point_cost * Network::kPointScale * points;
  }

  float value_of_going_out() override { return win_value_; }

 private:
  float weighted(float value, const Features& features, int first, int end) const {
    for (int feature = first; has_weights_ && feature < end; ++feature)
      value += style_.weights[feature] * features[feature];
    return value;
  }

  const Style& style_;
  FeatureExtractor extractor_;
  float win_value_;
  bool has_weights_ = style_.weights != Features{};
  float shared_value_ = 0;
  Network::Layer shared_sums_{};
};

}  // namespace

Style style_of(Level level) {
  if (level == Level::Greedy) return {.uses_planner = false};
  return level == Level::Beginner ? beginner() : level == Level::Easy ? easy() : normal();
}

std::optional<Candidate> plan_turn(const BitPosition& position, const Placements& placements,
                                   const Knowledge& known, const Style& style, CardMask kept) {
  StyleEvaluator evaluator(position, known, style);
  Scratch<Candidate> best = plan_turns(position, placements, evaluator, {style.may_hold_melds}, kept);
  return best.empty() ? std::nullopt : std::optional(std::move(best.front()));
}

}  // namespace cartes::rami
