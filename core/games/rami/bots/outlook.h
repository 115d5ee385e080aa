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
  kUnopenedAtRisk,  // not opened under a flat score, against a next player who has
  // The rivals.
  kThreePlayers,
  kFourPlayers,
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
  // The table as the rivals will find it.
  kTableOuts,
  kTableSwapOuts,
  kThreat,  // the chance that a rival with one card left draws an out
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
inline constexpr Feature kFirstByDiscard = kTwins;

using Outlook = std::array<float, kFeatureCount>;

// A way to play a turn, with only the discard left to choose.
struct Approach {
  std::vector<const Placement*> melds;
  Bag loose;
  unsigned laid = 0;  // a bit for each of `melds`; the others stay in the hand
  int spare_jokers = 0;
  int spare_jokers_laid = 0;
};

// Computes outlooks: `survey` does the work for an approach once, so that each discard is cheap to try.
class Surveyor {
 public:
  Surveyor(const Knowledge& known, const Puzzle& puzzle);

  // Returns an outlook that holds the features before kFirstByDiscard.
  const Outlook& survey(const Approach& approach);
  const Outlook& after_discarding(Faces discard);

 private:
  float outs(Faces faces) const { return static_cast<float>(known_.unseen.copies_of(faces)) * per_out_; }
  void survey_rules();
  void survey_rivals();
  bool survey_opening(const Approach& approach);
  void survey_opening_outs(Faces loose);
  void survey_loose(Bag loose, int points);
  void survey_discard(Faces discard);

  const Knowledge& known_;
  const Puzzle& puzzle_;
  float per_out_;
  Outlook outlook_{};
  Bag loose_;
  int loose_points_ = 0;
  int held_points_ = 0;
  int shortfall_ = 0;
  bool lacks_pure_run_ = false;
  Faces held_ = 0;
  Faces spare_ = 0;
  Faces ends_ = 0;  // the cards that would lengthen any meld, laid or held
  Faces run_ends_ = 0;
  Faces held_ends_ = 0;
  Faces swaps_ = 0;
  Faces table_ends_ = 0;
  Faces table_swaps_ = 0;
};

}  // namespace cartes::rami
