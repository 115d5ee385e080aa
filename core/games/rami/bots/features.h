#pragma once

#include "rami/bots/knowledge.h"
#include "rami/solver/placement.h"

namespace cartes::rami {

// The features by which a bot judges the position that its turn would leave, each scaled to about 0 to 1. An
// "out" is an unseen card that would help, counted as its chance of being drawn. A "lay-off" is a card added
// to a meld of the table. A "loose" card is in no meld.
enum Feature : std::uint8_t {
  // The house rules, and what the melds lack to open.
  kOpeningRule,
  kLayTakenRule,
  kOneJokerRule,
  kFlatUnopenedRule,
  kDryRule,
  kMatchRule,
  kOpeningShortfall,
  kLacksPureRun,
  kUnopenedAtRisk,  // has not opened under Unopened::Flat, while the next player has
  // The opponents.
  kThreePlayers,
  kFourPlayers,  // or more
  kTurn,
  kNextCards,
  kNextHasOne,
  kNextHasTwo,
  kNextHasFew,
  kNextOpened,
  kNextKnownCards,
  kOthersWithOne,
  kOthersWithTwo,
  kOthersWithFew,
  kOthersUnopened,
  kJokerOuts,
  // The table as the opponents will find it.
  kTableOuts,
  kTableSwapOuts,
  kThreat,  // the chance that an opponent with one card left draws an out
  kOpened,
  // The melds, laid or held back.
  kCanOpen,
  kHeldCards,
  kHeldLayOffs,
  kHeldJokers,
  kSpareJokers,
  kSpareCards,  // cards that a meld held in the hand can do without
  kLayOffOuts,
  kSwapOuts,
  // The loose cards, once one of them is discarded.
  kLoose,
  kLooseTwo,  // at least two loose cards, and so on
  kLooseThree,
  kLooseFour,
  kLooseFive,
  kLooseSix,
  kTwins,
  kPairs,
  kPaired,
  kLivePaired,  // loose cards in a pair that an unseen card would complete
  kMeldOuts,
  kBorrowOuts,  // outs that make a meld with a loose card and a spare card
  kRegroupOuts,
  kBridgeOuts,  // outs that join a loose card to a run
  kPairOuts,
  kProgress,  // how many loose cards the next draw should get into melds
  kWinningOuts,
  kLoosePoints,
  kHandPoints,
  kPointsAtRisk,
  // How much the discard would help the next player.
  kFeedsTable,
  kFeedsSwap,
  kFeedsLastCards,
  kFeedsKnownCards,
  kLikeTheirDiscards,
  kFeedsUnseenPairs,
  // What the next draw could do for an opening that falls short.
  kPureRunOuts,
  kOpeningOuts,
  kHighPairOuts,  // outs that make a meld of high cards
  kFeatureCount
};

// The features before this one are the same whichever loose card is discarded.
inline constexpr Feature kFirstDiscardFeature = kTwins;

using Features = std::array<float, kFeatureCount>;

constexpr float flag(bool condition) { return condition ? 1 : 0; }
constexpr float share(int amount, int whole) {
  return static_cast<float>(amount) / static_cast<float>(whole);
}

// A split of the hand into melds and loose cards: a turn with only the discard left to choose.
struct Grouping {
  Scratch<const Placement*> melds;
  CardMultiset loose;
  unsigned laid = 0;  // a bit for each of `melds`; the others stay in the hand
  int spare_jokers = 0;
  int spare_jokers_laid = 0;
  bool has_discard = true;  // false for a hand that has yet to draw
};

// Computes Features. `extract_shared` runs once for a grouping, so that each discard is then cheap to try.
class FeatureExtractor {
 public:
  FeatureExtractor(const Knowledge& known, const BitPosition& position);

  // Fills in the features before kFirstDiscardFeature.
  const Features& extract_shared(const Grouping& grouping);
  const Features& after_discarding(CardMask discard);

  const Features& features() const { return features_; }

 protected:
  float outs(CardMask mask) const { return static_cast<float>(known_.unseen.copies_of(mask)) * per_out_; }
  void extract_rules();
  void extract_opponents();
  bool extract_opening(const Grouping& grouping);
  void extract_opening_outs(CardMask loose);
  void extract_loose(CardMultiset loose, int points);
  void extract_discard(CardMask discard);

  const Knowledge& known_;
  const SeatTrack& next_;
  const BitPosition& position_;
  float per_out_;
  Features features_{};
  CardMultiset loose_;
  int loose_points_ = 0;
  int held_points_ = 0;
  int shortfall_ = 0;
  bool lacks_pure_run_ = false;
  CardMask held_ = 0;
  CardMask spare_ = 0;
  CardMask ends_ = 0;  // the cards that would lengthen any meld, laid or held
  CardMask run_ends_ = 0;
  CardMask held_ends_ = 0;
  CardMask swaps_ = 0;
  CardMask table_ends_ = 0;
  CardMask table_swaps_ = 0;
};

}  // namespace cartes::rami
