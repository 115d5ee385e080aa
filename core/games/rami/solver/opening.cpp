#include "rami/solver/opening.h"

namespace cartes::rami {
namespace {

constexpr int kBestCard = rank_points(kAce);

bool holds_pure_run(const BitMeld& meld) {
  const CardMask places = meld.naturals_in_place();
  return !meld.is_set() && (places & places >> kSuitCount & places >> 2 * kSuitCount) != 0;
}

struct OpeningSearch {
  const BitPosition& position;
  std::span<const BitMeld> melds;
  std::span<BitMeld> parts;

  bool is_hopeless(std::size_t next, Opening upper_bound, JokerBudget budget) const {
    upper_bound.worth += kBestCard * std::min(budget.spare, budget.from_hand);
    for (const BitMeld& meld : melds.subspan(next)) {
      upper_bound.worth += meld.worth();
      upper_bound.has_pure_run = upper_bound.has_pure_run || holds_pure_run(meld);
    }
    return next == melds.size() || !upper_bound.satisfies(position.rules);
  }

  bool with_part(std::size_t index, const BitMeld& part, int spare, Opening laid, JokerBudget budget) const {
    const BitMeld& meld = melds[index];
    if (!is_meld(part) || part.jokers > budget.from_hand || spare > std::min(budget.spare, meld.room()))
      return false;
    const int repaid = std::min<int>(budget.owed, part.jokers);
    budget = {budget.from_hand - part.jokers, budget.spare - spare, budget.owed - repaid,
              budget.before_swaps + repaid - meld.jokers};
    if (budget.before_swaps < 0 || (position.only_new_melds && part.size < meld.size + spare)) return false;
    laid.worth += part.worth();
    laid.has_pure_run = laid.has_pure_run || (!part.is_set() && part.jokers == 0);
    if (!from(index + 1, laid, budget)) return false;
    if (!parts.empty()) parts[index] = part;
    return true;
  }

  bool with_set(std::size_t index, Opening laid, JokerBudget budget) const {
    const BitMeld& set = melds[index];
    for (int size = kMaxSet; size >= std::max(kMinMeld, count(set.naturals)); --size) {
      BitMeld part = set;
      part.size = static_cast<std::int8_t>(size);
      part.jokers = static_cast<std::int8_t>(size - count(set.naturals));
      if (with_part(index, part, std::max(0, size - set.size), laid, budget)) return true;
    }
    return false;
  }

  // Longer parts come first, so that a run is laid whole when it can be.
  bool with_run(std::size_t index, Opening laid, JokerBudget budget) const {
    const BitMeld& run = melds[index];
    const int reach = std::min(budget.spare, run.room());
    for (int low = std::max(kAce, run.low - reach); low < run.high(); ++low) {
      for (int high = std::min(kHighAce, run.high() + reach); high > std::max<int>(low + 1, run.low);
           --high) {
        const int spare = std::max(0, run.low - low) + std::max(0, high - run.high());
        if (with_part(index, run.sub_run(low, high), spare, laid, budget)) return true;
      }
    }
    return false;
  }

  bool from(std::size_t index, Opening laid, JokerBudget budget) const {
    if (laid.worth > 0 && laid.satisfies(position.rules)) return true;
    if (is_hopeless(index, laid, budget)) return false;
    return (melds[index].is_set() ? with_set(index, laid, budget) : with_run(index, laid, budget)) ||
           from(index + 1, laid, budget);
  }
};

}  // namespace

bool can_open(const BitPosition& position, std::span<const BitMeld> melds, JokerBudget budget,
              std::span<BitMeld> parts) {
  return OpeningSearch{position, melds, parts}.from(0, position.opening, budget);
}

}  // namespace cartes::rami
