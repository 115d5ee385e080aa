#pragma once

#include <cstdint>
#include <string_view>

namespace cartes::rami {

enum class Refusal : std::uint8_t {
  // The cards make no meld.
  TooFewCards,
  TooManyJokers,  // more jokers than naturals
  TwinSuits,      // a suit twice in a set
  SetTooLarge,
  MixedSuits,     // neither one rank nor one suit
  DuplicateRank,  // a rank twice in a run
  TwoAces,
  RunTooLong,
  AceWraps,
  Gap,
  OutOfOrder,  // a run, but not as written
  // The cards do not go on that meld.
  NoSuchMeld,
  NotOpened,
  NothingAdded,
  MeldAltered,  // an extension moves or drops a card of the meld
  WrongRank,    // not the rank of the set
  WrongSuit,    // not the suit of the run
  PlaceHeldByJoker,
  NoJokerInMeld,
  NotTheJokersCard,
  OneCardOnly,  // a swap or a discard
  // The hand or the phase forbids the move.
  NotInHand,
  LastCard,
  JokerOwed,
  JokerDiscard,
  CannotPass,
  NothingToUndo,
  MustDraw,
  AlreadyDrawn,
  EmptyStock,  // and no discard to shuffle into it
  EmptyDiscard,
  NotYourTurn,
  RoundOver,
  // Legal, but never offered.
  JokerStranded,  // a recovered joker would have nowhere to go
  // House rules.
  OneJokerOnly,
  SetNotFull,  // a swap on a set of three
  OpeningUnfinished,
  TakenCardOwed,
  TakeTooEarly,  // someone has yet to play a turn
  TakeOnLastCard,
  JokerNeedsNewMeld,
  JustOpened,  // an extension or a swap in the turn of the opening
  // The next round of a match.
  RoundUnderWay,
  MatchOver,
};

inline constexpr int kRefusalCount = static_cast<int>(Refusal::MatchOver) + 1;

// In snake case, as the console reports it.
std::string_view name_of(Refusal refusal);

}  // namespace cartes::rami
