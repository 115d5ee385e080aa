#include "rami/assist/arrange.h"

#include <utility>

#include "rami/rules/meld.h"
#include "rami/solver/cover.h"
#include "rami/solver/line.h"

namespace cartes::rami {
namespace {

// A hand is arranged within a frame. Only one with several jokers comes near this.
constexpr int kArrangeWorkLimit = 400'000;
// Each of these outweighs any points left in the hand, and those after it.
constexpr int kCostOfKeepingTaken = 4000;
constexpr int kCostOfNotOpening = 2000;
constexpr int kCostOfNoPureRun = 1000;

bool seeks_pure_run(const Position& position) {
  return !position.opened && position.rules.pure && !opening_of(position).has_pure_run;
}

// Lower is better.
int cost_of(const Position& position, const std::vector<Group>& groups) {
  Cards rest = position.hand;
  for (const Group& group : groups) {
    if (group.kind == GroupKind::Meld) rest = *without(std::move(rest), group.cards);
  }
  int cost = points(rest);
  if (position.taken && count_of(rest, *position.taken) == count_of(position.hand, *position.taken))
    cost += kCostOfKeepingTaken;
  if (!lacks_opening(position)) return cost;
  const Opening opening = opening_with(position, groups);
  if (!opening.satisfies(rules_now(position))) cost += kCostOfNotOpening;
  if (position.rules.pure && !opening.has_pure_run) cost += kCostOfNoPureRun;
  return cost;
}

// Unlike the solver's, this search keeps no card to discard.
class MeldFinder final : CoverSearch {
 public:
  explicit MeldFinder(const Position& position) : CoverSearch(kArrangeWorkLimit), position_(position) {}

  std::vector<Group> run() {
    BitPosition bits =
        to_bits({.hand = position_.hand, .opened = position_.opened, .rules = rules_now(position_)});
    search(bits, placements_of(bits), true);
    return std::move(best_);
  }

 private:
  bool is_promising(const Cover& partial) override { return partial.loose_points < lowest_; }

  void visit(const Cover& cover, const PlacementRefs& chosen) override {
    std::vector<BitMeld> melds;
    for (const Placement* placement : chosen) melds.push_back(placement->result);
    const auto pure = std::ranges::find_if(melds, [&](const BitMeld& meld) {
      return seeks_pure_run(position_) && !meld.is_set() && meld.jokers == 0;
    });
    // A spare joker goes where it is worth most, and spares the run that must have none.
    for (int spare = cover.spare_jokers; spare > 0; --spare) {
      auto best = melds.end();
      int most = -1;
      for (auto meld = melds.begin(); meld != melds.end(); ++meld) {
        if (meld == pure || meld->room() <= 0) continue;
        BitMeld longer = *meld;
        longer.add_joker();
        if (longer.worth() - meld->worth() <= most) continue;
        most = longer.worth() - meld->worth();
        best = meld;
      }
      if (best != melds.end()) best->add_joker();
    }
    std::vector<Group> groups;
    groups.reserve(melds.size());
    for (const BitMeld& meld : melds) groups.push_back({GroupKind::Meld, cards_of(meld)});
    if (const int cost = cost_of(position_, groups); cost < lowest_) {
      lowest_ = cost;
      best_ = std::move(groups);
    }
  }

  const Position& position_;
  int lowest_ = 2 * kCostOfKeepingTaken;
  std::vector<Group> best_;
};

// These cards as a meld, or none. Their own order settles where a joker lies, unless an opening needs points.
Cards as_meld(const Cards& cards, const Rules& rules, bool wants_worth) {
  if (!wants_worth && !check_meld(cards, rules)) return cards;
  Cards best;
  for (Cards& meld : possible_melds(cards).melds) {
    if (!check_meld(meld, rules) && (best.empty() || worth(meld) >= worth(best))) best = std::move(meld);
  }
  return best;
}

Cards best_melded(const Position& position) {
  Cards melded;
  for (const Group& group : MeldFinder(position).run()) melded = joined(std::move(melded), group.cards);
  return melded;
}

std::optional<Cards> if_better(const Position& position, Cards order) {
  Position after = position;
  after.hand = std::move(order);
  if (cost_of(after, groups_in_order(after)) >= cost_of(position, groups_in_order(position)))
    return std::nullopt;
  return std::move(after.hand);
}

}  // namespace

Cards melds_first(const Position& position, Cards (*sort)(Cards)) {
  const Cards melded = best_melded(position);
  return joined(melded, sort(*without(position.hand, melded)));
}

std::vector<Group> groups_in_order(const Position& position) {
  struct Split {
    int value = 0;
    Cards meld;  // Empty if the first card is left loose.
  };
  const Cards& hand = position.hand;
  const int size = static_cast<int>(hand.size());
  const bool wants_worth = lacks_opening(position);
  // Dynamic programming: the best split from each index on, with a pure run still to find or not.
  std::vector<std::array<Split, 2>> best(size + 1);
  const auto still_needs = [](int needs_run, const Cards& meld) { return is_pure_run(meld) ? 0 : needs_run; };
  for (int first = size - 1; first >= 0; --first) {
    for (const int needs_run : {0, 1}) best[first].at(needs_run).value = best[first + 1].at(needs_run).value;
    for (int last = first + kMinMeld; last <= std::min(size, first + kRankCount); ++last) {
      const Cards meld = as_meld({hand.begin() + first, hand.begin() + last}, position.rules, wants_worth);
      if (meld.empty()) continue;
      const bool lays_taken = position.taken && count_of(meld, *position.taken) > 0;
      for (const int needs_run : {0, 1}) {
        const int after = still_needs(needs_run, meld);
        const int value = (wants_worth ? worth(meld) : last - first) +
                          (needs_run - after) * kCostOfNoPureRun + (lays_taken ? kCostOfKeepingTaken : 0) +
                          best[last].at(after).value;
        if (value >= best[first].at(needs_run).value) best[first].at(needs_run) = {value, meld};
      }
    }
  }
  std::vector<Group> groups;
  for (int first = 0, needs_run = seeks_pure_run(position) ? 1 : 0; first < size;) {
    if (const Cards& meld = best[first].at(needs_run).meld; !meld.empty()) {
      groups.push_back({GroupKind::Meld, meld});
      first += static_cast<int>(meld.size());
      needs_run = still_needs(needs_run, meld);
      continue;
    }
    if (groups.empty() || groups.back().kind != GroupKind::Rest) groups.emplace_back();
    groups.back().cards.push_back(hand[first++]);
  }
  return groups;
}

Opening opening_with(const Position& position, const std::vector<Group>& groups) {
  Opening opening = opening_of(position);
  for (const Group& group : groups) {
    if (group.kind == GroupKind::Meld) opening.add(group.cards);
  }
  return opening;
}

std::optional<Cards> regrouped(const Position& position) {
  const Cards melded = best_melded(position);
  if (std::equal(melded.begin(), melded.end(), position.hand.begin())) return std::nullopt;
  return if_better(position, joined(melded, *without(position.hand, melded)));
}

std::optional<Cards> regrouped_in_place(const Position& position) {
  std::vector<Group> melds = MeldFinder(position).run();
  Cards order;
  for (Cards rest = position.hand; !rest.empty();) {
    const auto meld = std::ranges::find_if(
        melds, [&](const Group& group) { return count_of(group.cards, rest.front()) > 0; });
    const Cards next = meld == melds.end() ? Cards{rest.front()} : std::exchange(meld->cards, {});
    rest = *without(std::move(rest), next);
    order = joined(std::move(order), next);
  }
  return if_better(position, std::move(order));
}

bool improves_melds(const Position& position, Card card) {
  Position before = position;
  before.hand = without(position.hand, {card}).value_or(position.hand);
  return cost_of(position, MeldFinder(position).run()) < cost_of(position, MeldFinder(before).run());
}

}  // namespace cartes::rami
