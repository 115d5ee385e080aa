#pragma once

#include "rami/bots/knowledge.h"
#include "rami/search/placement.h"

namespace cartes::rami {

// What a bot looks at in the position that its turn would leave. An "out" is a helpful card, counted as its
// chance of being drawn. Each is scaled to lie near 0 to 1.
enum Feature : std::uint8_t {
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
  kThreat,  // that a rival with one card draws an out
  kOpened,
  // The melds, laid or held back.
  kCanOpen,
  kHeldCards,
  kHeldLayOffs,
  kHeldJokers,
  kSpareJokers,
  kSpareCards,  // that a held meld can do without
  kLayOffOuts,
  kSwapOuts,
  // The loose cards.
  kLoose,
  kLooseTwo,  // at least two, and so on
  kLooseThree,
  kLooseFour,
  kLooseFive,
  kLooseSix,
  kTwins,
  kPairs,
  kPaired,
  kLivePaired,  // in a pair that an unseen card completes
  kMeldOuts,
  kBorrowOuts,  // make a meld with a loose card and a spare one
  kRegroupOuts,
  kBridgeOuts,  // join a loose card to a run
  kPairOuts,
  kProgress,  // loose cards that the next draw should save
  kWinningOuts,
  kLoosePoints,
  kHandPoints,
  kPointsAtRisk,
  // The discard, for the next player.
  kFeedsTable,
  kFeedsSwap,
  kFeedsLastCards,
  kFeedsKnownCards,
  kLikeTheirDiscards,
  kFeedsUnseenPairs,
  kFeatureCount
};

using Outlook = std::array<float, kFeatureCount>;

// A way to play a turn, but for its discard.
struct Approach {
  std::vector<const Placement*> melds;
  Bag loose;
  unsigned laid = 0;  // a bit for each of `melds`; the others stay in the hand
  int spare_jokers = 0;
  int spare_jokers_laid = 0;
};

// Describes an approach once, then each of its discards cheaply.
class Surveyor {
 public:
  Surveyor(const Knowledge& known, const Puzzle& puzzle);

  void survey(const Approach& approach);
  const Outlook& after_discarding(Faces discard);

 private:
  float outs(Faces faces) const { return static_cast<float>(known_.unseen.copies_of(faces)) * per_out_; }
  void survey_rivals();
  void survey_loose(Bag loose);
  void survey_discard(Faces discard);

  const Knowledge& known_;
  const Puzzle& puzzle_;
  float per_out_;
  Outlook outlook_{};
  Bag loose_;
  int held_points_ = 0;
  Faces held_ = 0;
  Faces spare_ = 0;
  Faces ends_ = 0;  // of every meld, laid or held
  Faces run_ends_ = 0;
  Faces swaps_ = 0;
  Faces table_ends_ = 0;
  Faces table_swaps_ = 0;
};

}  // namespace cartes::rami
