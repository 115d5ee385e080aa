#include "rami/bots/planner.h"

#include "rami/bots/shortlist.h"
#include "rami/solver/cover.h"
#include "rami/solver/exact.h"

namespace cartes::rami {
namespace {

// Whether the bot lays a first meld as soon as it has one. Under LayOff::NextTurn, holding every meld would
// keep the table closed in the turn when it hopes to go out.
bool opens_at_once(const Breadth& breadth, const BitPosition& position) {
  return !breadth.may_hold_melds ||
         (position.only_new_melds && !position.opened && !position.lacks_opening());
}

Candidate candidate_of(const Grouping& grouping, float value, CardMask discard) {
  Candidate candidate{.value = value,
                      .line = {{}, grouping.spare_jokers_laid, discard},
                      .loose = grouping.loose,
                      .spare_jokers = grouping.spare_jokers};
  for (std::size_t index = 0; index < grouping.melds.size(); ++index)
    ((grouping.laid >> index & 1) != 0 ? candidate.line.laid : candidate.held)
        .push_back(*grouping.melds[index]);
  return candidate;
}

class Planner {
 public:
  Planner(const BitPosition& position, Evaluator& evaluator, const Breadth& breadth)
      : position_(position), evaluator_(evaluator), breadth_(breadth) {}

  // Evaluates laying all of the grouping's melds, then laying none, with each possible discard.
  void try_extremes(Grouping& grouping, CardMask kept) {
    CardMask discards = grouping.loose.once & ~kept;
    const CardMask unpaired =
        breadth_.breaks_pairs ? 0 : discards & (grouping.loose.twice | ~partners(grouping.loose.once));
    if (count(unpaired) >= 2) discards = unpaired;
    grouping.laid = (1U << grouping.melds.size()) - 1;
    const bool could_lay = evaluate(grouping, discards);
    if (grouping.laid == 0 || (could_lay && opens_at_once(breadth_, position_))) return;
    grouping.laid = 0;
    evaluate(grouping, discards);
  }

  // Hill climbing: switches one meld at a time between laid and held, while that improves the best turn.
  void refine(CardMask kept) {
    for (bool improved = best_.has_value(); improved;) {
      const float before = best_->value;
      for (std::size_t index = 0; index < grouping_.melds.size(); ++index) {
        Grouping grouping = grouping_;
        grouping.laid ^= 1U << index;
        if (grouping.laid != 0 || !opens_at_once(breadth_, position_)) evaluate(grouping, best_->discard);
      }
      improved = best_->value > before;
      Grouping grouping = grouping_;
      if (improved) evaluate(grouping, grouping.loose.once & ~kept);
    }
  }

  Scratch<Candidate> results() {
    Scratch<Candidate> chosen;
    if (best_) chosen.push_back(candidate_of(grouping_, best_->value, best_->discard));
    while (std::ssize(chosen) < breadth_.turns && !chosen.empty()) {
      const Line& last = chosen.back().line;
      std::erase_if(close_, [&](const Candidate& other) {
        return other.value < best_->value - breadth_.margin ||
               (other.line.discard == last.discard && other.line.naturals_laid() == last.naturals_laid() &&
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
    CardMask discard;
  };

  // Tries the fewest and the most spare jokers that can be laid. False if the grouping is illegal.
  bool evaluate(Grouping& grouping, CardMask discards) {
    int jokers_left = position_.jokers;
    int room = table_room_;
    int jokers_to_open = Placement::kCannotOpen;
    CardMask cards = 0;
    laid_.clear();
    for (std::size_t index = 0; index < grouping.melds.size(); ++index) {
      if ((grouping.laid >> index & 1) == 0) continue;
      const Placement& meld = *laid_.emplace_back(grouping.melds[index]);
      jokers_left -= meld.jokers;
      room += meld.room;
      jokers_to_open = std::min<int>(jokers_to_open, meld.jokers_to_open);
      cards |= meld.cards;
    }
    const bool opens = !position_.opened && grouping.laid != 0;
    if ((position_.taken & ~cards) != 0 || (position_.opening.worth > 0 && !opens)) return false;
    const int committed = std::max(position_.jokers_owed, opens ? jokers_to_open : 0);
    int fewest = std::max(0, jokers_left - (position_.jokers - committed));
    int most = position_.opened || opens ? std::min({room, jokers_left, grouping.spare_jokers}) : 0;
    const auto is_legal = [&](int spare) {
      return !(position_.opened || opens) ||
             can_lay(position_, laid_, {position_.jokers - jokers_left + spare, spare});
    };
    while (fewest <= most && !is_legal(fewest)) ++fewest;
    if (fewest > most) return false;
    while (position_.only_new_melds && most > fewest && !is_legal(most)) --most;
    evaluate_discards(grouping, fewest, discards);
    if (most > fewest) evaluate_discards(grouping, most, discards);
    return true;
  }

  void evaluate_discards(Grouping& grouping, int spare_jokers_laid, CardMask discards) {
    if ((discards & ~awaiting_table_) != 0) discards &= ~awaiting_table_;
    grouping.spare_jokers_laid = spare_jokers_laid;
    evaluator_.set_grouping(grouping);
    bool is_best = false;
    for (; discards != 0; discards &= discards - 1) {
      const CardMask discard = lowest(discards);
      const float value = evaluator_.value_after(discard);
      if (breadth_.turns > 1 && (!best_ || value >= best_->value - breadth_.margin))
        close_.push_back(candidate_of(grouping, value, discard));
      if (best_ && value <= best_->value) continue;
      best_ = {value, discard};
      is_best = true;
    }
    if (is_best) grouping_ = grouping;
  }

  const BitPosition& position_;
  Evaluator& evaluator_;
  const Breadth& breadth_;
  int table_room_ = position_.room();
  // The cards that fit the table while it is closed. They count as loose, but are worth keeping.
  CardMask awaiting_table_ = position_.only_new_melds ? position_.lay_offs() : 0;
  PlacementRefs laid_;
  std::optional<Best> best_;
  Grouping grouping_;  // the grouping that gave `best_`
  Scratch<Candidate> close_;
};

}  // namespace

CardMask Candidate::melded() const {
  CardMask cards = line.naturals_laid();
  for (const Placement& placement : held) cards |= placement.cards;
  return cards;
}

Grouping Candidate::grouping() const {
  Grouping grouping{{}, loose, (1U << line.laid.size()) - 1, spare_jokers, line.spare_jokers_laid};
  for (const Placements* placements : {&line.laid, &held}) {
    for (const Placement& placement : *placements) grouping.melds.push_back(&placement);
  }
  return grouping;
}

Scratch<Candidate> plan_turns(const BitPosition& position, const Placements& placements, Evaluator& evaluator,
                              const Breadth& breadth, CardMask kept) {
  if (auto win = solve(position, placements, 1))
    return {{.value = evaluator.value_of_going_out(), .line = std::move(win->line), .goes_out = true}};
  Planner planner(position, evaluator, breadth);
  for (Grouping& grouping :
       shortlist(position, placements, {breadth.groupings, opens_at_once(breadth, position)}))
    planner.try_extremes(grouping, kept);
  if (breadth.may_hold_melds && breadth.mixes) planner.refine(kept);
  return planner.results();
}

}  // namespace cartes::rami
