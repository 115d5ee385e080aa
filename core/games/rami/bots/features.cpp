#include "rami/bots/features.h"

#include "rami/solver/cover.h"

namespace cartes::rami {
namespace {

// A feature that counts outs is 1 when the chance of drawing one is a quarter.
constexpr float kOutScale = 4;
constexpr int kFewCards = 4;
constexpr int kOpeningScale = 60;
constexpr int kHighCard = 8;
// The network has seen no higher opening, and no more opponents besides the next player.
constexpr int kHighestTrainedOpening = 71;
constexpr float kMostTrainedOthers = 2;

// The naturals that a held meld could lose and still be a meld. Cards held for a meld of the table can all be
// spared.
CardMask spare_cards(const Placement& held) {
  const BitMeld& meld = held.result;
  if (!held.is_new()) return held.cards;
  if (meld.size == kMinMeld || meld.size == 2 * meld.jokers) return 0;
  if (meld.is_set()) return held.cards;
  return mask_at(meld.low, meld.suit) | mask_at(meld.high(), meld.suit);
}

// The cards worth at least `points`.
CardMask cards_worth(int points) {
  return ranks_from(points <= 10                  ? std::max(points, 2)
                    : points == rank_points(kAce) ? kHighAce
                                                  : kHighAce + 1);
}

// Counts pairs that share no card, matched greedily from the lowest card up.
int disjoint_pairs(CardMask mask) {
  int pairs = 0;
  while (mask != 0) {
    const CardMask partner = lowest(partners(lowest(mask)) & mask);
    mask &= (mask - 1) & ~partner;
    if (partner != 0) ++pairs;
  }
  return pairs;
}

}  // namespace

FeatureExtractor::FeatureExtractor(const Knowledge& known, const BitPosition& position)
    : known_(known),
      next_(known.after(1)),
      position_(position),
      per_out_(kOutScale * share(1, std::max(1, known.unseen_count()))) {
  extract_rules();
  extract_opponents();
}

void FeatureExtractor::extract_rules() {
  const Rules& rules = position_.rules;
  features_[kOpeningRule] = share(std::min(rules.opening, kHighestTrainedOpening), kOpeningScale);
  features_[kLayTakenRule] = flag(rules.take == TakenCard::Lay);
  features_[kOneJokerRule] = flag(rules.meld_jokers == MeldJokers::One);
  features_[kFlatUnopenedRule] = flag(rules.unopened == Unopened::Flat);
  features_[kDryRule] = flag(rules.dry);
  features_[kMatchRule] = flag(rules.is_match());
}

void FeatureExtractor::extract_opponents() {
  features_[kThreePlayers] = flag(known_.players == 3);
  features_[kFourPlayers] = flag(known_.players >= 4);
  features_[kTurn] = share(std::min(known_.turn / known_.players, 24), 12);
  features_[kNextCards] = share(next_.cards, kHandSize);
  features_[kNextHasOne] = flag(next_.cards == 1);
  features_[kNextHasTwo] = flag(next_.cards == 2);
  features_[kNextHasFew] = flag(next_.cards <= kFewCards);
  features_[kNextOpened] = flag(next_.opened);
  features_[kNextKnownCards] = share(count(next_.taken.once), 3);
  for (int steps = 2; steps < known_.players; ++steps) {
    const SeatTrack& other = known_.after(steps);
    features_[kOthersWithOne] += flag(other.cards == 1);
    features_[kOthersWithTwo] += flag(other.cards == 2);
    features_[kOthersWithFew] += flag(other.cards <= kFewCards);
    features_[kOthersUnopened] += flag(!other.opened);
  }
  for (int feature = kOthersWithOne; feature <= kOthersUnopened; ++feature)
    features_[feature] = std::min(features_[feature], kMostTrainedOthers);
  features_[kJokerOuts] = static_cast<float>(known_.unseen_jokers) * per_out_;
}

// Returns whether the grouping's melds are enough to open.
bool FeatureExtractor::extract_opening(const Grouping& grouping) {
  shortfall_ = 0;
  lacks_pure_run_ = false;
  const bool opens =
      grouping.laid != 0 || can_open(position_, grouping.melds, {position_.jokers, grouping.spare_jokers});
  if (!opens) {
    int worth = 0;
    lacks_pure_run_ = position_.rules.pure;
    for (const Placement* meld : grouping.melds) {
      if (!meld->is_new()) continue;
      worth += meld->result.worth();
      if (!meld->result.is_set() && meld->jokers_to_open == 0) lacks_pure_run_ = false;
    }
    shortfall_ = std::max(0, position_.rules.opening - worth);
  }
  features_[kOpeningShortfall] = share(shortfall_, kOpeningScale);
  features_[kLacksPureRun] = flag(lacks_pure_run_);
  return opens;
}

void FeatureExtractor::extract_opening_outs(CardMask loose) {
  const CardMask pure = run_completions(loose | held_);
  const CardMask melding = completions(loose);
  CardMask opening =
      (melding & cards_worth((shortfall_ + 2) / kMinMeld)) | (held_ends_ & cards_worth(shortfall_));
  if (lacks_pure_run_) opening = shortfall_ == 0 ? pure : opening & pure;
  features_[kPureRunOuts] = lacks_pure_run_ ? 2 * outs(pure) : 0;
  features_[kOpeningOuts] = lacks_pure_run_ || shortfall_ > 0 ? 2 * outs(opening) : 0;
  features_[kHighPairOuts] = shortfall_ > 0 ? 2 * outs(melding & ranks_from(kHighCard)) : 0;
}

const Features& FeatureExtractor::extract_shared(const Grouping& grouping) {
  loose_ = grouping.loose;
  loose_points_ = loose_.points();
  held_ = spare_ = held_ends_ = ends_ = run_ends_ = swaps_ = table_ends_ = table_swaps_ = 0;
  const auto add_meld = [&](const BitMeld& meld, bool planned, bool on_table) {
    const CardMask ends = meld.ends();
    const CardMask swaps = meld.swaps();
    if (on_table) table_ends_ |= ends;
    if (on_table) table_swaps_ |= swaps;
    if (!planned) return;
    ends_ |= ends;
    swaps_ |= swaps;
    if (!meld.is_set()) run_ends_ |= ends;
  };
  const int spare_jokers = grouping.spare_jokers - grouping.spare_jokers_laid;
  int held_jokers = 0;
  int held_cards = 0;
  int lay_offs = 0;
  bool opens = position_.opened;
  std::uint64_t touched = 0;
  held_points_ = 0;
  for (std::size_t index = 0; index < grouping.melds.size(); ++index) {
    const Placement& meld = *grouping.melds[index];
    const bool laid = (grouping.laid >> index & 1) != 0;
    add_meld(meld.result, true, laid);
    opens = opens || meld.jokers_to_open <= position_.jokers;
    if (!meld.is_new()) touched |= std::uint64_t{1} << meld.meld;
    if (laid) continue;
    if (!meld.is_new()) add_meld(position_.table[meld.meld], false, true);
    // In the hand, a joker has no fixed place yet.
    if (meld.is_new() && meld.jokers > 0) swaps_ |= completions(meld.cards) & ~meld.cards;
    if (meld.is_new()) held_ends_ |= meld.result.ends();
    held_ |= meld.cards;
    spare_ |= spare_cards(meld);
    held_points_ += points_of(meld.cards);
    held_jokers += meld.jokers;
    (meld.is_new() ? held_cards : lay_offs) += count(meld.cards);
  }
  for (std::size_t meld = 0; meld < position_.table.size(); ++meld) {
    if ((touched >> meld & 1) == 0) add_meld(position_.table[meld], true, true);
  }
  held_points_ += (held_jokers + spare_jokers) * position_.rules.joker_points;
  if (position_.lacks_opening()) opens = extract_opening(grouping);

  features_[kTableOuts] = outs(table_ends_ | table_swaps_);
  features_[kTableSwapOuts] = outs(table_swaps_);
  features_[kThreat] =
      (features_[kNextHasOne] + features_[kOthersWithOne]) * (features_[kTableOuts] + features_[kJokerOuts]);
  features_[kOpened] = flag(position_.opened || grouping.laid != 0);
  features_[kCanOpen] = flag(opens);
  features_[kUnopenedAtRisk] =
      features_[kFlatUnopenedRule] * (1 - features_[kOpened]) * features_[kNextOpened];
  features_[kHeldCards] = share(held_cards, 8);
  features_[kHeldLayOffs] = share(lay_offs, 2);
  features_[kHeldJokers] = share(held_jokers, 2);
  features_[kSpareJokers] = share(spare_jokers, 1);
  features_[kSpareCards] = share(count(spare_), 4);
  features_[kLayOffOuts] = outs(ends_ | swaps_);
  features_[kSwapOuts] = outs(swaps_);
  const int left = loose_.size() - (grouping.has_discard ? 1 : 0);
  features_[kLoose] = share(left, 6);
  for (int feature = kLooseTwo; feature <= kLooseSix; ++feature) {
    features_[feature] = flag(left >= 2 + feature - kLooseTwo);
  }
  return features_;
}

const Features& FeatureExtractor::after_discarding(CardMask discard) {
  CardMultiset loose = loose_;
  loose.remove(discard);
  extract_loose(loose, loose_points_ - points_of(discard));
  extract_discard(discard);
  if (position_.lacks_opening()) extract_opening_outs(loose.once);
  return features_;
}

void FeatureExtractor::extract_loose(CardMultiset loose, int points) {
  const int size = loose.size();
  const CardMask near = partners(loose.once);
  const int pairs = disjoint_pairs(loose.once & near);
  const CardMask melding = completions(loose.once);
  const CardMask borrowing = completions(loose.once | spare_) & ~completions(spare_) & ~melding;
  const CardMask places = with_low_aces(loose.once);
  const CardMask bridging = run_ends_ & with_high_aces(places << 4 | places >> 4) & ~melding;
  features_[kTwins] = share(count(loose.twice), 1);
  features_[kPairs] = share(pairs, 2);
  features_[kPaired] = share(count(loose.once & near), 4);
  features_[kLivePaired] = share(count(paired_through(loose.once, known_.unseen.once)), 4);
  features_[kMeldOuts] = 2 * outs(melding);
  features_[kBorrowOuts] = 2 * outs(borrowing);
  features_[kRegroupOuts] = outs(completions(loose.once | held_) & near & ~melding & ~borrowing);
  features_[kBridgeOuts] = 4 * outs(bridging);
  features_[kPairOuts] = outs(near) / 2;

  // A drawn card gets one, two or three cards into melds, itself included. A joker, drawn or recovered, turns
  // a pair into a meld.
  const CardMask triple = melding | (pairs > 0 ? swaps_ : 0);
  const CardMask twofold = triple | borrowing | bridging;
  const CardMask single = twofold | ends_ | swaps_;
  const float jokers = features_[kJokerOuts];
  features_[kProgress] = (outs(single) + outs(twofold) + outs(triple) + (pairs > 0 ? 3 : 1) * jokers) / 3;
  // Going out needs a card to discard. Once a pair has become a meld, that must be a third loose card or a
  // spare card of a held meld.
  float winning = 0;
  if (size <= 1) {
    winning = outs(ends_ | swaps_) + jokers + outs(borrowing & ~ends_ & ~swaps_) / 2;
  } else if (size == 2) {
    winning = outs(spare_ != 0 ? twofold : bridging) + (spare_ != 0 && pairs > 0 ? jokers : 0);
  } else if (size == 3 && pairs > 0) {
    winning = outs(triple) + jokers;
  }
  features_[kWinningOuts] = winning;

  features_[kLoosePoints] = share(points, 40);
  features_[kHandPoints] = share(points + held_points_, 80);
  features_[kPointsAtRisk] = features_[kHandPoints] * features_[kThreat];
}

void FeatureExtractor::extract_discard(CardMask discard) {
  const CardMask near = partners(discard);
  features_[kFeedsTable] = flag(((table_ends_ | table_swaps_) & discard) != 0);
  features_[kFeedsSwap] = flag((table_swaps_ & discard) != 0);
  features_[kFeedsLastCards] = features_[kFeedsTable] * features_[kNextHasOne];
  features_[kFeedsKnownCards] = share(count(near & next_.taken.once), 2);
  features_[kLikeTheirDiscards] = share(count((near | discard) & next_.discarded), 2);
  features_[kFeedsUnseenPairs] = share(known_.unseen.copies_of(near), 14) * features_[kNextCards];
}

}  // namespace cartes::rami
