#include "rami/bots/planner.h"

#include "rami/bots/shortlist.h"
#include "rami/solver/cover.h"
#include "rami/solver/exact.h"

namespace cartes::rami {
namespace {

CardMask laid_cards(const Line& line) {
  CardMask cards = 0;
  for (const Placement& placement : line.laid) cards |= placement.cards;
  return cards;
}

// The network knows nothing of the bonus, whose points add to what a win is worth.
float win_value(const BotConfig& config, const Rules& rules) {
  return 1 + config.point_cost * static_cast<float>(rules.bonus);
}

// Whether the bot lays a first meld as soon as it has one. Under LayOff::NextTurn, holding every meld would
// keep the table closed in the turn when it hopes to go out.
bool opens_at_once(const BotConfig& config, const BitPosition& position) {
  return !config.may_hold_melds || (position.only_new_melds && !position.opened && !position.lacks_opening());
}

Candidate candidate_of(const Grouping& grouping, float value, CardMask discard, const Features& features) {
  Candidate candidate{value, {{}, grouping.spare_jokers_laid, discard}, 0, features};
  for (std::size_t index = 0; index < grouping.melds.size(); ++index) {
    candidate.melded |= grouping.melds[index]->cards;
    if ((grouping.laid >> index & 1) != 0) candidate.line.laid.push_back(*grouping.melds[index]);
  }
  return candidate;
}

class Planner {
 public:
  // The planner also keeps every turn that comes within `margin` of the best so far.
  Planner(const BitPosition& position, const Knowledge& known, const BotConfig& config, float margin)
      : position_(position), config_(config), extractor_(known, position), margin_(margin) {}

  // Evaluates laying all of the grouping's melds, then laying none, with each possible discard.
  void try_extremes(Grouping& grouping, CardMask kept) {
    const CardMask discards = grouping.loose.once & ~kept;
    grouping.laid = (1U << grouping.melds.size()) - 1;
    const bool could_lay = evaluate(grouping, discards);
    if (grouping.laid == 0 || (could_lay && opens_at_once(config_, position_))) return;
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
        if (grouping.laid != 0 || !opens_at_once(config_, position_)) evaluate(grouping, best_->discard);
      }
      improved = best_->value > before;
      Grouping grouping = grouping_;
      if (improved) evaluate(grouping, grouping.loose.once & ~kept);
    }
  }

  std::vector<Candidate> results(int count) {
    std::vector<Candidate> chosen;
    if (best_) chosen.push_back(candidate_of(grouping_, best_->value, best_->discard, best_->features));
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
    CardMask discard;
    Features features;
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
    const Features& shared = extractor_.extract_shared(grouping);
    shared_value_ = weighted(0, shared, 0, kFirstDiscardFeature);
    if (config_.network != nullptr) shared_sums_ = config_.network->shared_sums(shared);
    for (; discards != 0; discards &= discards - 1) {
      const CardMask discard = lowest(discards);
      const Features& features = extractor_.after_discarding(discard);
      const float value = value_of(features);
      if (margin_ > 0 && (!best_ || value >= best_->value - margin_))
        close_.push_back(candidate_of(grouping, value, discard, features));
      if (best_ && value <= best_->value) continue;
      best_ = {value, discard, features};
      grouping_ = grouping;
    }
  }

  float weighted(float value, const Features& features, int first, int end) const {
    for (int feature = first; has_weights_ && feature < end; ++feature)
      value += config_.weights[feature] * features[feature];
    return value;
  }

  float value_of(const Features& features) const {
    const float value = weighted(shared_value_, features, kFirstDiscardFeature, kFeatureCount);
    if (config_.network == nullptr) return value;
    const auto [win, points] =
        config_.network->predict(config_.network->hidden_layer(features, shared_sums_));
    return value + win_value_ * win - config_.point_cost * Network::kPointScale * points;
  }

  const BitPosition& position_;
  const BotConfig& config_;
  FeatureExtractor extractor_;
  float margin_;
  bool has_weights_ = config_.weights != Features{};
  int table_room_ = position_.room();
  float win_value_ = win_value(config_, position_.rules);
  // The cards that fit the table while it is closed. They count as loose, but are worth keeping.
  CardMask awaiting_table_ = position_.only_new_melds ? position_.lay_offs() : 0;
  PlacementRefs laid_;
  float shared_value_ = 0;
  Network::Layer shared_sums_{};
  std::optional<Best> best_;
  Grouping grouping_;  // the grouping that gave `best_`
  std::vector<Candidate> close_;
};

}  // namespace

std::vector<Candidate> plan_turns(const BitPosition& position, const Placements& placements,
                                  const Knowledge& known, const BotConfig& config, CardMask kept, int count,
                                  float margin) {
  if (auto win = solve(position, placements, 1))
    return {{win_value(config, position.rules), std::move(win->line), position.hand.once}};
  Planner planner(position, known, config, margin);
  for (Grouping& grouping : shortlist(position, placements, opens_at_once(config, position)))
    planner.try_extremes(grouping, kept);
  if (config.may_hold_melds) planner.refine(kept);
  return planner.results(count);
}

std::optional<Candidate> plan_turn(const BitPosition& position, const Placements& placements,
                                   const Knowledge& known, const BotConfig& config, CardMask kept) {
  std::vector<Candidate> best = plan_turns(position, placements, known, config, kept, 1, 0);
  return best.empty() ? std::nullopt : std::optional(std::move(best.front()));
}

}  // namespace cartes::rami
