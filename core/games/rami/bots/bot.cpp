#include "rami/bots/bot.h"

#include "rami/solver/exact.h"
#include "rami/solver/solver.h"

namespace cartes::rami {
namespace {

Puzzle with_card(Puzzle puzzle, Card card) {
  if (card.is_joker()) {
    ++puzzle.jokers;
  } else {
    puzzle.hand.add(face_of(card));
  }
  return puzzle;
}

// Under Rules::lay_taken, the card is owed.
Puzzle after_taking(const View& view) {
  const Card top = view.discard.back();
  Puzzle puzzle = with_card(puzzle_of(view), top);
  if (view.rules.lay_taken && top.is_joker()) ++puzzle.owed;
  if (view.rules.lay_taken && !top.is_joker()) puzzle.taken = face_of(top);
  return puzzle;
}

// With so few cards left, even a beginner looks at the whole table.
constexpr int kAttentiveHand = 2;

bool is_last_turn(const View& view) { return view.turn + std::ssize(view.seats) >= kTurnLimit; }

}  // namespace

Thinker::Thinker(View view, Level level, std::uint64_t seed)
    : Thinker(std::move(view), style_of(level), seed) {}

Thinker::Thinker(View view, const Style& style, std::uint64_t seed)
    : view_(std::move(view)), style_(style), random_{seed} {
  // On its last turn before the turn limit only points count, so the bot plays the solver's turn.
  if (is_last_turn(view_)) style_.plans = false;
  if (style_.minds_the_match && view_.rules.is_match())
    style_.point_cost = match_point_cost(view_.rules, static_cast<int>(view_.seats.size()));
  if (style_.plans) knowledge_ = knowledge_of(view_);
}

bool Thinker::think(int steps) {
  for (; steps > 0 && moves_.empty(); --steps) {
    if (lookahead_) {
      steps -= static_cast<int>(view_.seats.size());
      if (lookahead_->step(view_, knowledge_, style_)) settle_on(lookahead_->choice());
    } else if (view_.phase == Phase::Play) {
      play_turn();
    } else if (draws_.empty()) {
      consider_taking();
    } else {
      imagine_a_draw();
    }
  }
  return !moves_.empty();
}

Placements Thinker::noticed_placements(const Puzzle& puzzle) {
  Placements placements = placements_of(puzzle);
  const bool lapses = random_.below(100) < style_.lapse_percent;
  // A bot has no lapse after taking the discard, since it may have taken that card for the table.
  if (knowledge_.just_taken != 0 || check_debts(view_)) return placements;
  std::uint64_t missed = 0;
  for (std::size_t meld = 0; style_.missed_meld_percent > 0 && meld < puzzle.table.size(); ++meld) {
    if (random_.below(100) < style_.missed_meld_percent && view_.hand.size() > kAttentiveHand)
      missed |= std::uint64_t{1} << meld;
  }
  std::erase_if(placements, [&](const Placement& placement) {
    if (placement.is_new()) return false;
    const bool swaps =
        (puzzle.table[placement.meld].swaps() & placement.cards) != 0 && !placement.result.is_set();
    return (lapses && swaps) || (missed >> placement.meld & 1) != 0;
  });
  return placements;
}

// The solver's turn. While the hand cannot open, that would throw the heaviest card even out of a meld.
Actions Thinker::greedy_turn() const {
  Actions moves = best(view_).moves;
  if (view_.opened || !view_.rules.has_opening() || moves.size() > 1 || check_debts(view_) ||
      is_last_turn(view_))
    return moves;
  const Action discard = best_from({.hand = view_.hand, .opened = true, .rules = view_.rules})->moves.back();
  return check(view_, discard) ? moves : Actions{discard};
}

void Thinker::play_turn() {
  const Puzzle puzzle = puzzle_of(view_);
  std::vector<Candidate> turns;
  if (style_.plans) {
    const bool looks_ahead = style_.samples > 0;
    turns = plan_turns(puzzle, noticed_placements(puzzle), knowledge_, style_, knowledge_.just_taken,
                       looks_ahead ? Lookahead::kTurns : 1, looks_ahead ? Lookahead::kMargin : 0);
  }
  if (turns.empty()) {
    moves_ = greedy_turn();
  } else if (turns.size() == 1) {
    settle_on(turns.front());
  } else {
    lookahead_.emplace(view_, knowledge_, style_, std::move(turns), random_);
  }
}

void Thinker::settle_on(const Candidate& choice) {
  moves_ = moves_of(choice.line, puzzle_of(view_));
  outlook_ = choice.outlook;
  value_ = choice.value;
}

bool Thinker::lays_the_top_discard() const {
  const Card top = view_.discard.back();
  const Puzzle puzzle = with_card(puzzle_of(view_), top);
  const Line line = solve(puzzle, placements_of(puzzle))->line;
  int laid = top.is_joker() ? line.spare_jokers_laid : 0;
  for (const Placement& placement : line.laid) {
    laid += top.is_joker() ? placement.jokers : count(placement.cards & face_of(top));
  }
  // If the hand already holds that card, the turn must lay more copies than the hand has.
  return laid > count_of(view_.hand, top);
}

void Thinker::consider_taking() {
  const auto settle = [&](bool take) { moves_ = {{take ? ActionKind::Take : ActionKind::Draw}}; };
  if (!check(view_, {ActionKind::Pass})) {
    moves_ = {{ActionKind::Pass}};
    return;
  }
  if (view_.discard.empty() || check(view_, {ActionKind::Draw})) return settle(!view_.discard.empty());
  const Card top = view_.discard.back();
  if (!style_.plans) return settle(lays_the_top_discard());
  if (top.is_joker() && !view_.rules.lay_taken) return settle(true);
  const Puzzle puzzle = after_taking(view_);
  if (top.is_joker()) return settle(solve(puzzle, placements_of(puzzle)).has_value());
  if (style_.missed_discard_percent > 0 && view_.hand.size() > kAttentiveHand &&
      random_.below(100) < style_.missed_discard_percent)
    return settle(false);

  const Faces face = face_of(top);
  // Most discards go in no meld, and then a bot that only takes to meld has nothing to plan.
  const Placements placements = placements_of(puzzle);
  const auto uses_it = [&](const Placement& placement) { return (placement.cards & face) != 0; };
  if ((style_.imagined_draws == 0 || view_.rules.lay_taken) && std::ranges::none_of(placements, uses_it))
    return settle(false);
  const auto taken = plan_turn(puzzle, placements, knowledge_, style_, face);
  if (!taken || !taken->outlook) return settle(taken.has_value());
  const bool melds = (taken->melded & face) != 0;
  if (style_.imagined_draws == 0) {
    // Short of an opening, a card is worth taking for a meld that stays in the hand.
    const bool builds = puzzle.lacks_opening() && (bag_of(view_.hand).once & face) == 0 &&
                        (completions(bag_of(view_.hand).once) & face & ~knowledge_.own_threw) != 0;
    return settle(melds && (builds || lays_the_top_discard()));
  }
  // A bot takes back its own discard only to meld it. Otherwise two bots could trade a card for ever.
  if (!melds && (knowledge_.own_threw & face) != 0) return settle(false);
  taking_value_ = taken->value;
  draws_ = unseen_cards(knowledge_);
  if (std::ssize(draws_) > style_.imagined_draws) {
    random_.shuffle(draws_);
    draws_.resize(style_.imagined_draws);
  }
  if (draws_.empty()) settle(melds);
}

void Thinker::imagine_a_draw() {
  const Card card = draws_.back();
  const auto copies = static_cast<float>(std::erase(draws_, card));
  const Puzzle puzzle = with_card(puzzle_of(view_), card);
  const auto drawn = plan_turn(puzzle, placements_of(puzzle), knowledge_, style_, 0);
  if (drawn) drawing_gain_ += copies * (drawn->value - taking_value_);
  if (draws_.empty()) moves_ = {{drawing_gain_ < 0 ? ActionKind::Take : ActionKind::Draw}};
}

Actions decide(const View& view, Level level, std::uint64_t seed) {
  Thinker thinker(view, level, seed);
  while (!thinker.think()) {
  }
  return thinker.moves();
}

}  // namespace cartes::rami
