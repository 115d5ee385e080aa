#pragma once

#include "rami/rules/view.h"

namespace cartes::rami {

// Why Marlène advises a move. Each comment gives the fields of Advice that the reason uses. An "out" is an
// unseen natural, each copy counted.
enum class Reason : std::uint8_t {
  // Before the draw. `card` is the top discard.
  TakeToGoOut,
  TakeJoker,
  TakeToOpen,       // `count`: the worth of the opening
  TakeForMeld,      // `cards`: the others of its meld, from the hand
  TakeForTable,     // `meld`: the one on the table that it lengthens
  TakeToSwap,       // `meld`: the one whose joker it recovers
  TakeInstead,      // `other`: the discard
  DrawOnly,         // the pile is empty
  TooEarlyToTake,   // someone has yet to play a turn
  DrawOnLastCard,   // a player who holds one card must draw
  CannotLayTop,     // it would have to be laid at once. `count`: the outs that would help, as in the next six
  DrawHasTwin,      // the hand holds that card already
  DrawMakesNoMeld,  // it makes no meld with the hand's naturals, and fits none on the table
  DrawFitsNowhere,  // the hand has no two naturals, and it fits no meld on the table
  DrawKeepsDiscard,  // it makes a meld with the whole hand, which would leave no discard
  DrawNotToOpen,     // taking would force the opening
  DrawForMore,       // any other case
  // After the draw.
  GoOut,            // `card`: the last discard
  UndoSwap,         // the owed joker fits nowhere
  UndoOpening,      // the opening cannot be finished
  PutBack,          // `card`: the taken one, which fits nowhere
  ReplayJoker,      // a joker is owed
  RecoverJoker,     // `card`: the natural that takes its place
  LayTaken,         // `card`: the taken one
  Open,             // `count`: the worth of the opening
  LayBeforeTheEnd,  // `seat`: a rival; `count`: their cards, which are few
  LayMelds,         // `count`: the points that the first move takes out of the hand
  Pass,
  // A discard, which is `card`. The first three lay nothing, though the hand could.
  HoldForDry,    // `count`: the cards left outside its melds
  HoldMelds,     // `cards`: a meld of the hand; `count`: the outs that the others could add to it
  HoldLayOff,    // `other`: a card that fits the table; `count`: the outs that it would let onto the table
  SpareTable,    // `other`: a lone card that fits the table; `seat`: the next player, who has opened
  SpareTaker,    // `other`: a lone card; `seat`: the next player; `cards`: a partner of it that they took
  FreeJoker,     // the hand shows it in a meld with a joker. `count`: the outs that will help the hand
  BreakMeld,     // the same, with no joker
  DiscardTwin,   // the hand holds it twice
  DiscardLoner,  // it goes with no other natural; `count`: its points, or 0 if another such card has more
  DiscardDead,   // `cards`: its partners, with which no out makes a meld
  KeepBetter,   // `cards`: a pair kept; `count`: the outs that complete it, more than any pair of the discard
  DiscardSafe,  // `seat`: the next player, who threw or left that very card
  DiscardHeavy,  // `count`: its points, which no loose card exceeds
  KeepOuts,      // `count`: the outs that will help the hand
};

struct Explanation {
  Reason reason = Reason::DrawOnly;
  Card card;
  Card other;
  Cards cards;
  Cards meld;
  int count = 0;
  int seat = kNoSeat;
};

struct Advice : Explanation {
  Actions moves;  // as Search::moves returns them
  Cards picked;   // the cards of the hand that the first move plays
  Rules rules;    // as rules_now gives them
  // A move that is about as good as the first: the other pile, or another discard.
  std::optional<Action> as_good;
};

}  // namespace cartes::rami
