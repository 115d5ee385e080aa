#include "rami/bots/style_search.h"

#include "rami/solver/exact.h"

namespace cartes::rami {
namespace {

// With this many cards or fewer, even a beginner overlooks nothing on the table.
constexpr int kAlwaysAttentiveCards = 2;
constexpr int kWorkOfAPlan = 6;

}  // namespace

StyleSearch::StyleSearch(View view, const Style& style, std::uint64_t seed)
    : view_(std::move(view)), style_(style), random_{seed}, knowledge_(knowledge_of(view_)) {}

int StyleSearch::step() {
  // On its last turn before the turn limit only points count.
  if (!style_.uses_planner || is_last_turn(view_)) {
    moves_ = greedy_moves(view_);
  } else if (view_.phase == Phase::Play) {
    play_turn();
  } else if (draws_.empty()) {
    consider_taking();
  } else {
    evaluate_next_draw();
  }
  return kWorkOfAPlan;
}

Placements StyleSearch::noticed_placements(const BitPosition& position) {
  Placements placements = placements_of(position);
  const bool misses_swaps = random_.below(100) < style_.missed_swap_percent;
  // A bot overlooks nothing after taking the discard, since it may have taken that card for the table.
  if (knowledge_.just_taken != 0 || check_obligations(view_)) return placements;
  std::uint64_t missed = 0;
  for (std::size_t meld = 0; style_.missed_meld_percent > 0 && meld < position.table.size(); ++meld) {
    if (random_.below(100) < style_.missed_meld_percent && view_.hand.size() > kAlwaysAttentiveCards)
      missed |= std::uint64_t{1} << meld;
  }
  std::erase_if(placements, [&](const Placement& placement) {
    if (placement.is_new()) return false;
    const bool swaps =
        (position.table[placement.meld].swaps() & placement.cards) != 0 && !placement.result.is_set();
    return (misses_swaps && swaps) || (missed >> placement.meld & 1) != 0;
  });
  return placements;
}

void StyleSearch::play_turn() {
  const BitPosition position = to_bits(view_);
  const auto turn =
      plan_turn(position, noticed_placements(position), knowledge_, style_, knowledge_.just_taken);
  moves_ = turn ? moves_of(turn->line, position) : greedy_moves(view_);
}

void StyleSearch::consider_taking() {
  if (const std::optional<ActionKind> forced = forced_pick_up(view_)) {
    moves_ = {{*forced}};
    return;
  }
  const auto settle = [&](bool take) { moves_ = {{take ? ActionKind::Take : ActionKind::Draw}}; };
  const Card top = view_.discard.back();
  if (top.is_joker() && view_.rules.take == TakenCard::Free) return settle(true);
  BitPosition position = to_bits(view_);
  position.pick_up(top, true);
  if (top.is_joker()) return settle(solve(position, placements_of(position)).has_value());
  if (style_.missed_discard_percent > 0 && view_.hand.size() > kAlwaysAttentiveCards &&
      random_.below(100) < style_.missed_discard_percent)
    return settle(false);

  const CardMask bit = mask_of(top);
  // Most discards go in no meld, and then a bot that only takes to meld has nothing to plan.
  const Placements placements = placements_of(position);
  const auto uses_it = [&](const Placement& placement) { return (placement.cards & bit) != 0; };
  if ((style_.sampled_draws == 0 || view_.rules.take == TakenCard::Lay) &&
      std::ranges::none_of(placements, uses_it))
    return settle(false);
  const auto taken = plan_turn(position, placements, knowledge_, style_, bit);
  if (!taken || taken->goes_out) return settle(taken.has_value());
  const bool melds = (taken->melded() & bit) != 0;
  if (style_.sampled_draws == 0) {
    // Before the opening, a card is worth taking for a meld that stays in the hand.
    const bool builds =
        position.lacks_opening() && (multiset_of(view_.hand).once & bit) == 0 &&
        (completions(multiset_of(view_.hand).once) & bit & ~knowledge_.after(0).discarded) != 0;
    return settle(melds && (builds || lays_the_top_discard(view_)));
  }
  // A bot takes back its own discard only to meld it. Otherwise two bots could trade a card for ever.
  if (!melds && (knowledge_.after(0).discarded & bit) != 0) return settle(false);
  taking_value_ = taken->value;
  draws_ = unseen_cards(knowledge_);
  if (std::ssize(draws_) > style_.sampled_draws) {
    random_.shuffle(draws_);
    draws_.resize(style_.sampled_draws);
  }
  if (draws_.empty()) settle(melds);
}

void StyleSearch::evaluate_next_draw() {
  const Card card = draws_.back();
  const auto copies = static_cast<float>(std::erase(draws_, card));
  BitPosition position = to_bits(view_);
  position.pick_up(card);
  const auto drawn = plan_turn(position, placements_of(position), knowledge_, style_, 0);
  if (drawn) drawing_gain_ += copies * (drawn->value - taking_value_);
  if (draws_.empty()) moves_ = {{drawing_gain_ < 0 ? ActionKind::Take : ActionKind::Draw}};
}

}  // namespace cartes::rami
