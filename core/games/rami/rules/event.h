#pragma once

#include "cards/card.h"

namespace cartes::rami {

enum class EventKind : std::uint8_t {
  Reshuffled,  // the discard pile became the stock
  Drew,        // cards: the card, which is secret; the history leaves it out
  Took,        // cards: the card
  Melded,      // cards: the new meld
  Extended,    // cards: those added
  Swapped,     // cards: the natural that took the joker's place
  Discarded,   // cards: the card
  Passed,
  TimedOut,  // after any Undid that it causes, before its Discarded or Passed
  // cards: those back in the hand; `meld` may no longer exist. If `meld` is -1, the taken card that went back
  // on the pile. Never in the history
  Undid,
  TurnStarted,  // seat: the next player. Never in the history
  RoundEnded,   // never in the history
};

struct Event {
  EventKind kind = EventKind::Drew;
  int seat = 0;
  int turn = 0;  // turns finished before it
  Cards cards;
  int meld = -1;  // the index of the meld that changed, or -1

  bool operator==(const Event&) const = default;
};

}  // namespace cartes::rami
