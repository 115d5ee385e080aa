#pragma once

#include "rami/bots/bot.h"

namespace cartes::rami {

// Why Marlène advises a move. Each comment says what `Advice::cards` holds.
enum class Reason : std::uint8_t {
  // Before the draw.
  TakeToGoOut,    // the top discard
  TakeJoker,      // the top discard
  TakeForMeld,    // the top discard: it completes or lengthens a meld of the hand
  TakeForTable,   // the top discard: it goes on a meld of the table
  TakeToImprove,  // the top discard: it brings the hand closer to going out
  DrawInstead,    // the top discard, which helps less than an unknown card; none if the pile is empty
  // After the draw.
  GoOut,            // the last discard
  UndoSwap,         // none: the owed joker fits nowhere
  ReplayJoker,      // none: a joker is owed
  RecoverJoker,     // the natural that takes its place
  LayBeforeTheEnd,  // those laid: the round may end soon, and cards in hand would count
  LayMelds,         // those laid
  HoldMelds,        // those that could be laid, but would give the others somewhere to lay theirs
  DiscardTwin,      // the discard: the hand holds it twice
  DiscardLoner,     // the discard: it goes with no other card
  DiscardSafe,      // the discard: the next player is less likely to want it than the alternatives
  DiscardWeakest,   // the discard: it has the fewest chances of joining a meld
  Pass,             // none
  // Under house rules.
  TakeToOpen,    // the top discard
  CannotLayTop,  // the top discard, which would have to be laid at once
  PutBack,       // the taken card, which fits nowhere
  UndoOpening,   // none: the opening cannot be finished
  Open,          // those laid, which make or finish an opening
  LayTaken,      // the taken card
  AwaitOpening,  // the discard: the hand has a meld, but not enough to open
  // After the draw, under any rules.
  HoldLayOffs,  // those that could go on the table's melds, but would lengthen them for the others too
  BreakMeld,    // the discard: it is in a meld as the hand is ordered, but the rest promises more without it
  FreeJoker,    // the discard: the same, in a meld that a joker holds together
  // Before the draw, when a house rule bars the take.
  TooEarlyToTake,  // the top discard: someone has yet to play a turn
  DrawOnLastCard,  // the top discard: a player who holds one card must draw
};

struct Advice {
  Actions moves;  // as BotSearch::moves returns them
  Reason reason = Reason::DrawInstead;
  Cards cards;
  Cards picked;  // the cards of the hand that the first move plays
  Rules rules;   // as rules_now gives them
};

// Computes Marlène's advice from a player's view, in slices like a BotSearch.
class Adviser {
 public:
  // Against the lower levels, the advice is to lay melds. It advises holding them back only against the
  // expert.
  Adviser(const View& view, std::uint64_t seed, Level opponent = Level::Expert);

  bool think(int steps = BotSearch::kSlice) { return search_.think(steps); }
  // Call this only once `think` has returned true.
  Advice advice() const;

 private:
  View view_;
  BotSearch search_;
};

}  // namespace cartes::rami
