#include "rami/bots/bot.h"

#include "rami/solver/exact.h"
#include "rami/solver/solver.h"

namespace cartes::rami {
namespace {

BitPosition with_card(BitPosition position, Card card) {
  if (card.is_joker()) {
    ++position.jokers;
  } else {
    position.hand.add(mask_of(card));
  }
  return position;
}

// The position after taking the top discard. Under TakenCard::Lay, that card must then be laid.
BitPosition after_taking(const View& view) {
  const Card top = view.discard.back();
  BitPosition position = with_card(to_bits(view), top);
  if (view.rules.take == TakenCard::Lay && top.is_joker()) ++position.jokers_owed;
  if (view.rules.take == TakenCard::Lay && !top.is_joker()) position.taken = mask_of(top);
  return position;
}

// With this many cards or fewer, even a beginner overlooks nothing on the table.
constexpr int kAlwaysAttentiveCards = 2;

}  // namespace

BotSearch::BotSearch(View view, const BotConfig& config, std::uint64_t seed)
    : view_(std::move(view)), config_(config), random_{seed} {
  // On its last turn before the turn limit only points count, so the bot plays the solver's turn.
  if (is_last_turn(view_)) config_.uses_planner = false;
  if (config_.uses_match_cost && view_.rules.is_match())
    config_.point_cost = match_point_cost(rules_now(view_), static_cast<int>(view_.seats.size()));
  if (config_.uses_planner) knowledge_ = knowledge_of(view_);
}

bool BotSearch::think(int steps) {
  for (; steps > 0 && moves_.empty(); --steps) {
    if (lookahead_) {
      steps -= static_cast<int>(view_.seats.size());
      if (lookahead_->step(view_, knowledge_, config_)) commit_to(lookahead_->choice());
    } else if (view_.phase == Phase::Play) {
      play_turn();
    } else if (draws_.empty()) {
      consider_taking();
    } else {
      evaluate_next_draw();
    }
  }
  return !moves_.empty();
}

Placements BotSearch::noticed_placements(const BitPosition& position) {
  Placements placements = placements_of(position);
  const bool misses_swaps = random_.below(100) < config_.missed_swap_percent;
  // A bot overlooks nothing after taking the discard, since it may have taken that card for the table.
  if (knowledge_.just_taken != 0 || check_obligations(view_)) return placements;
  std::uint64_t missed = 0;
  for (std::size_t meld = 0; config_.missed_meld_percent > 0 && meld < position.table.size(); ++meld) {
    if (random_.below(100) < config_.missed_meld_percent && view_.hand.size() > kAlwaysAttentiveCards)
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

// Returns the solver's turn. If the hand cannot open yet, the solver would discard the highest card even from
// a meld, so the discard is then chosen as if the hand had opened.
Actions BotSearch::greedy_turn() const {
  Actions moves = best_turn(view_).moves;
  if (!lacks_opening(view_) || moves.size() > 1 || check_obligations(view_) || is_last_turn(view_))
    return moves;
  const Action discard =
      best_turn_from({.hand = view_.hand, .opened = true, .rules = view_.rules})->moves.back();
  return check(view_, discard) ? moves : Actions{discard};
}

void BotSearch::play_turn() {
  const BitPosition position = to_bits(view_);
  std::vector<Candidate> turns;
  if (config_.uses_planner) {
    const bool looks_ahead = config_.rollout_deals > 0;
    turns = plan_turns(position, noticed_placements(position), knowledge_, config_, knowledge_.just_taken,
                       looks_ahead ? Lookahead::kTurns : 1, looks_ahead ? Lookahead::kMargin : 0);
  }
  if (turns.empty()) {
    moves_ = greedy_turn();
  } else if (turns.size() == 1) {
    commit_to(turns.front());
  } else {
    lookahead_.emplace(view_, knowledge_, config_, std::move(turns), random_);
  }
}

void BotSearch::commit_to(const Candidate& choice) {
  moves_ = moves_of(choice.line, to_bits(view_));
  features_ = choice.features;
  value_ = choice.value;
}

bool BotSearch::lays_the_top_discard() const {
  const Card top = view_.discard.back();
  const BitPosition position = with_card(to_bits(view_), top);
  const Line line = solve(position, placements_of(position))->line;
  int laid = top.is_joker() ? line.spare_jokers_laid : 0;
  for (const Placement& placement : line.laid) {
    laid += top.is_joker() ? placement.jokers : count(placement.cards & mask_of(top));
  }
  // If the hand already holds that card, the turn must lay more copies than the hand has.
  return laid > count_of(view_.hand, top);
}

void BotSearch::consider_taking() {
  const auto settle = [&](bool take) { moves_ = {{take ? ActionKind::Take : ActionKind::Draw}}; };
  if (!check(view_, {ActionKind::Pass})) {
    moves_ = {{ActionKind::Pass}};
    return;
  }
  if (check(view_, {ActionKind::Take})) return settle(false);
  if (check(view_, {ActionKind::Draw})) return settle(true);
  const Card top = view_.discard.back();
  if (!config_.uses_planner && !lays_the_top_discard()) return settle(false);
  if (top.is_joker() && view_.rules.take == TakenCard::Free) return settle(true);
  const BitPosition position = after_taking(view_);
  if (top.is_joker()) return settle(solve(position, placements_of(position)).has_value());
  if (!config_.uses_planner) return settle(true);
  if (config_.missed_discard_percent > 0 && view_.hand.size() > kAlwaysAttentiveCards &&
      random_.below(100) < config_.missed_discard_percent)
    return settle(false);

  const CardMask bit = mask_of(top);
  // Most discards go in no meld, and then a bot that only takes to meld has nothing to plan.
  const Placements placements = placements_of(position);
  const auto uses_it = [&](const Placement& placement) { return (placement.cards & bit) != 0; };
  if ((config_.sampled_draws == 0 || view_.rules.take == TakenCard::Lay) &&
      std::ranges::none_of(placements, uses_it))
    return settle(false);
  const auto taken = plan_turn(position, placements, knowledge_, config_, bit);
  if (!taken || !taken->features) return settle(taken.has_value());
  const bool melds = (taken->melded & bit) != 0;
  if (config_.sampled_draws == 0) {
    // Before the opening, a card is worth taking for a meld that stays in the hand.
    const bool builds = position.lacks_opening() && (multiset_of(view_.hand).once & bit) == 0 &&
                        (completions(multiset_of(view_.hand).once) & bit & ~knowledge_.own_discarded) != 0;
    return settle(melds && (builds || lays_the_top_discard()));
  }
  // A bot takes back its own discard only to meld it. Otherwise two bots could trade a card for ever.
  if (!melds && (knowledge_.own_discarded & bit) != 0) return settle(false);
  taking_value_ = taken->value;
  draws_ = unseen_cards(knowledge_);
  if (std::ssize(draws_) > config_.sampled_draws) {
    random_.shuffle(draws_);
    draws_.resize(config_.sampled_draws);
  }
  if (draws_.empty()) settle(melds);
}

void BotSearch::evaluate_next_draw() {
  const Card card = draws_.back();
  const auto copies = static_cast<float>(std::erase(draws_, card));
  const BitPosition position = with_card(to_bits(view_), card);
  const auto drawn = plan_turn(position, placements_of(position), knowledge_, config_, 0);
  if (drawn) drawing_gain_ += copies * (drawn->value - taking_value_);
  if (draws_.empty()) moves_ = {{drawing_gain_ < 0 ? ActionKind::Take : ActionKind::Draw}};
}

Actions decide(const View& view, const BotConfig& config, std::uint64_t seed) {
  BotSearch search(view, config, seed);
  search.think_to_the_end();
  return search.moves();
}

}  // namespace cartes::rami
