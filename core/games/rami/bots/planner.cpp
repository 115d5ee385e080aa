#include "rami/bots/planner.h"

#include "rami/bots/shortlist.h"
#include "rami/solver/cover.h"
#include "rami/solver/exact.h"

namespace cartes::rami {
namespace {

Faces laid_cards(const Line& line) {
  Faces cards = 0;
  for (const Placement& placement : line.laid) cards |= placement.cards;
  return cards;
}

Candidate candidate_of(const Approach& approach, float value, Faces discard, const Outlook& outlook) {
  Candidate candidate{value, {{}, approach.spare_jokers_laid, discard}, 0, outlook};
  for (std::size_t index = 0; index < approach.melds.size(); ++index) {
    candidate.melded |= approach.melds[index]->cards;
    if ((approach.laid >> index & 1) != 0) candidate.line.laid.push_back(*approach.melds[index]);
  }
  return candidate;
}

class Planner {
 public:
  // It notes every turn that comes within `margin` of the best so far.
  Planner(const Puzzle& puzzle, const Knowledge& known, const Style& style, float margin)
      : puzzle_(puzzle), style_(style), surveyor_(known, puzzle), margin_(margin) {
    for (const Pattern& meld : puzzle.table) table_room_ += meld.room();
  }

  // Weighs laying all of the approach's melds, then laying none, with each possible discard.
  void try_extremes(Approach& approach, Faces kept) {
    const Faces discards = approach.loose.once & ~kept;
    approach.laid = (1U << approach.melds.size()) - 1;
    const bool could_lay = weigh(approach, discards);
    if (approach.laid == 0 || (could_lay && !style_.holds)) return;
    approach.laid = 0;
    weigh(approach, discards);
  }

  // Switches one meld at a time between laid and held, for as long as that improves the best turn.
  void refine(Faces kept) {
    for (bool improved = best_.has_value(); improved;) {
      const float before = best_->value;
      for (std::size_t index = 0; index < approach_.melds.size(); ++index) {
        Approach approach = approach_;
        approach.laid ^= 1U << index;
        weigh(approach, best_->discard);
      }
      improved = best_->value > before;
      Approach approach = approach_;
      if (improved) weigh(approach, approach.loose.once & ~kept);
    }
  }

  std::vector<Candidate> results(int count) {
    std::vector<Candidate> chosen;
    if (best_) chosen.push_back(candidate_of(approach_, best_->value, best_->discard, best_->outlook));
    while (std::ssize(chosen) < count && !chosen.empty()) {
      const Line& last = chosen.back().line;
      std::erase_if(close_, [&](const Candidate& other) {
        return other.value < best_->value - margin_ ||
               (other.line.discard == last.discard && laid_cards(other.line) == laid_cards(last) &&
                other.line.spare_jokers_laid == last.spare_jokers_laid);
      });
      if (close_.empty()) break;
      chosen.push_back(*std::ranges::max_element(close_, {}, &Candidate::value));
    }
    return chosen;
  }

 private:
  struct Best {
    float value;
    Faces discard;
    Outlook outlook;
  };

  // Tries the fewest and the most spare jokers that can be laid. False if the approach is illegal.
  bool weigh(Approach& approach, Faces discards) {
    int jokers_left = puzzle_.jokers;
    int room = table_room_;
    int opener = Placement::kCannotOpen;
    Faces cards = 0;
    laid_.clear();
    for (std::size_t index = 0; index < approach.melds.size(); ++index) {
      if ((approach.laid >> index & 1) == 0) continue;
      const Placement& meld = *laid_.emplace_back(approach.melds[index]);
      jokers_left -= meld.jokers;
      room += meld.room;
      opener = std::min<int>(opener, meld.opener);
      cards |= meld.cards;
    }
    const bool opens = !puzzle_.opened && approach.laid != 0;
    if ((puzzle_.taken & ~cards) != 0 || (puzzle_.opening.worth > 0 && !opens)) return false;
    const int committed = std::max(puzzle_.owed, opens ? opener : 0);
    int fewest = std::max(0, jokers_left - (puzzle_.jokers - committed));
    const int most = puzzle_.opened || opens ? std::min({room, jokers_left, approach.spare_jokers}) : 0;
    while (opens && puzzle_.lacks_opening() && fewest <= most &&
           !can_open(puzzle_, laid_, {puzzle_.jokers - jokers_left + fewest, fewest}))
      ++fewest;
    if (fewest > most) return false;
    weigh_discards(approach, fewest, discards);
    if (most > fewest) weigh_discards(approach, most, discards);
    return true;
  }

  void weigh_discards(Approach& approach, int spare_jokers_laid, Faces discards) {
    approach.spare_jokers_laid = spare_jokers_laid;
    const Outlook& shared = surveyor_.survey(approach);
    shared_value_ = weighted(0, shared, 0, kFirstByDiscard);
    if (style_.network != nullptr) shared_sums_ = style_.network->shared_sums(shared);
    for (; discards != 0; discards &= discards - 1) {
      const Faces discard = lowest(discards);
      const Outlook& outlook = surveyor_.after_discarding(discard);
      const float value = value_of(outlook);
      if (margin_ > 0 && (!best_ || value >= best_->value - margin_))
        close_.push_back(candidate_of(approach, value, discard, outlook));
      if (best_ && value <= best_->value) continue;
      best_ = {value, discard, outlook};
      approach_ = approach;
    }
  }

  float weighted(float value, const Outlook& outlook, int first, int end) const {
    for (int feature = first; has_weights_ && feature < end; ++feature)
      value += style_.weights[feature] * outlook[feature];
    return value;
  }

  float value_of(const Outlook& outlook) const {
    const float value = weighted(shared_value_, outlook, kFirstByDiscard, kFeatureCount);
    if (style_.network == nullptr) return value;
    const auto [win, points] = style_.network->forecast(style_.network->units(outlook, shared_sums_));
    return value + win - style_.point_cost * Network::kPointScale * points;
  }

  const Puzzle& puzzle_;
  const Style& style_;
  Surveyor surveyor_;
  float margin_;
  bool has_weights_ = style_.weights != Outlook{};
  int table_room_ = 0;
  Chosen laid_;
  float shared_value_ = 0;
  Network::Layer shared_sums_{};
  std::optional<Best> best_;
  Approach approach_;  // the approach that gave `best_`
  std::vector<Candidate> close_;
};

}  // namespace

std::vector<Candidate> plan_turns(const Puzzle& puzzle, const Placements& placements, const Knowledge& known,
                                  const Style& style, Faces kept, int count, float margin) {
  if (auto win = solve(puzzle, placements, 1)) return {{1, std::move(win->line), puzzle.hand.once}};
  Planner planner(puzzle, known, style, margin);
  for (Approach& approach : shortlist(puzzle, placements, !style.holds)) planner.try_extremes(approach, kept);
  if (style.holds) planner.refine(kept);
  return planner.results(count);
}

std::optional<Candidate> plan_turn(const Puzzle& puzzle, const Placements& placements, const Knowledge& known,
                                   const Style& style, Faces kept) {
  std::vector<Candidate> best = plan_turns(puzzle, placements, known, style, kept, 1, 0);
  return best.empty() ? std::nullopt : std::optional(std::move(best.front()));
}

}  // namespace cartes::rami
