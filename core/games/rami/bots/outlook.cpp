#include "rami/bots/outlook.h"

#include "rami/solver/cover.h"

namespace cartes::rami {
namespace {

// A feature that counts outs is 1 when the chance of drawing one is a quarter.
constexpr float kOutScale = 4;
constexpr int kFewCards = 4;
constexpr int kOpeningScale = 60;
constexpr int kHighCard = 8;

float flag(bool condition) { return condition ? 1 : 0; }
float share(int amount, int whole) { return static_cast<float>(amount) / static_cast<float>(whole); }

// The naturals that a held meld could lose and still be a meld. Cards held for a meld of the table can all be
// spared.
Faces spare_cards(const Placement& held) {
  const Pattern& meld = held.result;
  if (!held.is_new()) return held.cards;
  if (meld.size == kMinMeld || meld.size == 2 * meld.jokers) return 0;
  if (meld.is_set()) return held.cards;
  return face_at(meld.low, meld.suit) | face_at(meld.high(), meld.suit);
}

Faces faces_from(int place) { return place > kHighAce ? 0 : kAllFaces >> shift_of(place) << shift_of(place); }

// The cards worth at least `points`.
Faces faces_worth(int points) {
  return faces_from(points <= 10                  ? std::max(points, 2)
                    : points == rank_points(kAce) ? kHighAce
                                                  : kHighAce + 1);
}

// Pairs that share no card, matched from the lowest card up.
int disjoint_pairs(Faces faces) {
  int pairs = 0;
  while (faces != 0) {
    const Faces partner = lowest(partners(lowest(faces)) & faces);
    faces &= (faces - 1) & ~partner;
    if (partner != 0) ++pairs;
  }
  return pairs;
}

// The cards of `faces` that make a meld with another of them and one of `thirds`.
Faces paired_through(Faces faces, Faces thirds) {
  const Faces own = with_low_aces(faces);
  const Faces third = with_low_aces(thirds);
  Faces found =
      with_high_aces((own << 4 & (third << 8 | third >> 4)) | (own >> 4 & (third >> 8 | third << 4)) |
                     (own << 8 & third << 4) | (own >> 8 & third >> 4));
  for (int steps = 1; steps < kSuitCount; ++steps) {
    found |= turned(faces, steps) & (turned(thirds, steps % 3 + 1) | turned(thirds, (steps + 1) % 3 + 1));
  }
  return found & faces;
}

}  // namespace

Surveyor::Surveyor(const Knowledge& known, const Puzzle& puzzle)
    : known_(known),
      puzzle_(puzzle),
      per_out_(kOutScale * share(1, std::max(1, known.unseen.size() + known.unseen_jokers))) {
  survey_rules();
  survey_rivals();
}

void Surveyor::survey_rules() {
  const Rules& rules = puzzle_.rules;
  outlook_[kOpeningRule] = share(rules.opening, kOpeningScale);
  outlook_[kLayTakenRule] = flag(rules.lay_taken);
  outlook_[kOneJokerRule] = flag(rules.one_joker);
  outlook_[kFlatUnopenedRule] = flag(rules.flat_unopened);
  outlook_[kDryRule] = flag(rules.dry);
  outlook_[kMatchRule] = flag(rules.is_match());
}

void Surveyor::survey_rivals() {
  const PublicSeat& next = known_.rivals.front();
  outlook_[kThreePlayers] = flag(known_.rivals.size() == 2);
  outlook_[kFourPlayers] = flag(known_.rivals.size() == 3);
  outlook_[kTurn] = share(std::min<int>(known_.turn / (known_.rivals.size() + 1), 24), 12);
  outlook_[kNextCards] = share(next.cards, kHandSize);
  outlook_[kNextHasOne] = flag(next.cards == 1);
  outlook_[kNextHasTwo] = flag(next.cards == 2);
  outlook_[kNextHasFew] = flag(next.cards <= kFewCards);
  outlook_[kNextOpened] = flag(next.opened);
  outlook_[kNextKnownCards] = share(count(known_.next_holds), 3);
  for (auto other = known_.rivals.begin() + 1; other != known_.rivals.end(); ++other) {
    outlook_[kOthersWithOne] += flag(other->cards == 1);
    outlook_[kOthersWithTwo] += flag(other->cards == 2);
    outlook_[kOthersWithFew] += flag(other->cards <= kFewCards);
    outlook_[kOthersUnopened] += flag(!other->opened);
  }
  outlook_[kJokerOuts] = static_cast<float>(known_.unseen_jokers) * per_out_;
}

// Returns whether the approach's melds are enough to open.
bool Surveyor::survey_opening(const Approach& approach) {
  shortfall_ = 0;
  lacks_pure_run_ = false;
  const bool opens =
      approach.laid != 0 || can_open(puzzle_, approach.melds, {puzzle_.jokers, approach.spare_jokers});
  if (!opens) {
    int worth = 0;
    lacks_pure_run_ = puzzle_.rules.pure;
    for (const Placement* meld : approach.melds) {
      if (!meld->is_new()) continue;
      worth += meld->result.worth();
      if (!meld->result.is_set() && meld->opener == 0) lacks_pure_run_ = false;
    }
    shortfall_ = std::max(0, puzzle_.rules.opening - worth);
  }
  outlook_[kOpeningShortfall] = share(shortfall_, kOpeningScale);
  outlook_[kLacksPureRun] = flag(lacks_pure_run_);
  return opens;
}

void Surveyor::survey_opening_outs(Faces loose) {
  const Faces line = with_low_aces(loose | held_);
  const Faces pure =
      with_high_aces((line << 4 & line << 8) | (line << 4 & line >> 4) | (line >> 4 & line >> 8));
  const Faces melding = completions(loose);
  Faces opening =
      (melding & faces_worth((shortfall_ + 2) / kMinMeld)) | (held_ends_ & faces_worth(shortfall_));
  if (lacks_pure_run_) opening = shortfall_ == 0 ? pure : opening & pure;
  outlook_[kPureRunOuts] = lacks_pure_run_ ? 2 * outs(pure) : 0;
  outlook_[kOpeningOuts] = lacks_pure_run_ || shortfall_ > 0 ? 2 * outs(opening) : 0;
  outlook_[kHighPairOuts] = shortfall_ > 0 ? 2 * outs(melding & faces_from(kHighCard)) : 0;
}

const Outlook& Surveyor::survey(const Approach& approach) {
  loose_ = approach.loose;
  loose_points_ = loose_.points();
  held_ = spare_ = held_ends_ = ends_ = run_ends_ = swaps_ = table_ends_ = table_swaps_ = 0;
  const auto add_meld = [&](const Pattern& meld, bool planned, bool on_table) {
    const Faces ends = meld.ends();
    const Faces swaps = meld.swaps();
    if (on_table) table_ends_ |= ends;
    if (on_table) table_swaps_ |= swaps;
    if (!planned) return;
    ends_ |= ends;
    swaps_ |= swaps;
    if (!meld.is_set()) run_ends_ |= ends;
  };
  const int spare_jokers = approach.spare_jokers - approach.spare_jokers_laid;
  int held_jokers = 0;
  int held_cards = 0;
  int lay_offs = 0;
  bool opens = puzzle_.opened;
  std::uint64_t touched = 0;
  held_points_ = 0;
  for (std::size_t index = 0; index < approach.melds.size(); ++index) {
    const Placement& meld = *approach.melds[index];
    const bool laid = (approach.laid >> index & 1) != 0;
    add_meld(meld.result, true, laid);
    opens = opens || meld.opener <= puzzle_.jokers;
    if (!meld.is_new()) touched |= std::uint64_t{1} << meld.meld;
    if (laid) continue;
    if (!meld.is_new()) add_meld(puzzle_.table[meld.meld], false, true);
    // In the hand, a joker has no fixed place yet.
    if (meld.is_new() && meld.jokers > 0) swaps_ |= completions(meld.cards) & ~meld.cards;
    if (meld.is_new()) held_ends_ |= meld.result.ends();
    held_ |= meld.cards;
    spare_ |= spare_cards(meld);
    held_points_ += points_of(meld.cards);
    held_jokers += meld.jokers;
    (meld.is_new() ? held_cards : lay_offs) += count(meld.cards);
  }
  for (std::size_t meld = 0; meld < puzzle_.table.size(); ++meld) {
    if ((touched >> meld & 1) == 0) add_meld(puzzle_.table[meld], true, true);
  }
  held_points_ += (held_jokers + spare_jokers) * puzzle_.rules.joker_points;
  if (puzzle_.lacks_opening()) opens = survey_opening(approach);

  outlook_[kTableOuts] = outs(table_ends_ | table_swaps_);
  outlook_[kTableSwapOuts] = outs(table_swaps_);
  outlook_[kThreat] =
      (outlook_[kNextHasOne] + outlook_[kOthersWithOne]) * (outlook_[kTableOuts] + outlook_[kJokerOuts]);
  outlook_[kOpened] = flag(puzzle_.opened || approach.laid != 0);
  outlook_[kCanOpen] = flag(opens);
  outlook_[kUnopenedAtRisk] = outlook_[kFlatUnopenedRule] * (1 - outlook_[kOpened]) * outlook_[kNextOpened];
  outlook_[kHeldCards] = share(held_cards, 8);
  outlook_[kHeldLayOffs] = share(lay_offs, 2);
  outlook_[kHeldJokers] = share(held_jokers, 2);
  outlook_[kSpareJokers] = share(spare_jokers, 1);
  outlook_[kSpareCards] = share(count(spare_), 4);
  outlook_[kLayOffOuts] = outs(ends_ | swaps_);
  outlook_[kSwapOuts] = outs(swaps_);
  const int left = loose_.size() - 1;
  outlook_[kLoose] = share(left, 6);
  for (int feature = kLooseTwo; feature <= kLooseSix; ++feature) {
    outlook_[feature] = flag(left >= 2 + feature - kLooseTwo);
  }
  return outlook_;
}

const Outlook& Surveyor::after_discarding(Faces discard) {
  Bag loose = loose_;
  loose.remove(discard);
  survey_loose(loose, loose_points_ - highest_points(discard));
  survey_discard(discard);
  if (puzzle_.lacks_opening()) survey_opening_outs(loose.once);
  return outlook_;
}

void Surveyor::survey_loose(Bag loose, int points) {
  const int size = loose.size();
  const Faces near = partners(loose.once);
  const int pairs = disjoint_pairs(loose.once & near);
  const Faces melding = completions(loose.once);
  const Faces borrowing = completions(loose.once | spare_) & ~completions(spare_) & ~melding;
  const Faces line = with_low_aces(loose.once);
  const Faces bridging = run_ends_ & with_high_aces(line << 4 | line >> 4) & ~melding;
  outlook_[kTwins] = share(count(loose.twice), 1);
  outlook_[kPairs] = share(pairs, 2);
  outlook_[kPaired] = share(count(loose.once & near), 4);
  outlook_[kLivePaired] = share(count(paired_through(loose.once, known_.unseen.once)), 4);
  outlook_[kMeldOuts] = 2 * outs(melding);
  outlook_[kBorrowOuts] = 2 * outs(borrowing);
  outlook_[kRegroupOuts] = outs(completions(loose.once | held_) & near & ~melding & ~borrowing);
  outlook_[kBridgeOuts] = 4 * outs(bridging);
  outlook_[kPairOuts] = outs(near) / 2;

  // A drawn card gets one, two or three cards into melds, itself included. A joker, drawn or recovered, turns
  // a pair into a meld.
  const Faces triple = melding | (pairs > 0 ? swaps_ : 0);
  const Faces twofold = triple | borrowing | bridging;
  const Faces single = twofold | ends_ | swaps_;
  const float jokers = outlook_[kJokerOuts];
  outlook_[kProgress] = (outs(single) + outs(twofold) + outs(triple) + (pairs > 0 ? 3 : 1) * jokers) / 3;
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
  outlook_[kWinningOuts] = winning;

  outlook_[kLoosePoints] = share(points, 40);
  outlook_[kHandPoints] = share(points + held_points_, 80);
  outlook_[kPointsAtRisk] = outlook_[kHandPoints] * outlook_[kThreat];
}

void Surveyor::survey_discard(Faces discard) {
  const Faces near = partners(discard);
  outlook_[kFeedsTable] = flag(((table_ends_ | table_swaps_) & discard) != 0);
  outlook_[kFeedsSwap] = flag((table_swaps_ & discard) != 0);
  outlook_[kFeedsLastCards] = outlook_[kFeedsTable] * outlook_[kNextHasOne];
  outlook_[kFeedsKnownCards] = share(count(near & known_.next_holds), 2);
  outlook_[kLikeTheirDiscards] = share(count((near | discard) & known_.next_threw), 2);
  outlook_[kFeedsUnseenPairs] = share(known_.unseen.copies_of(near), 14) * outlook_[kNextCards];
}

}  // namespace cartes::rami
