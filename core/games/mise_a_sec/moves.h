#pragma once

#include <cstdint>

#include "cards/outcome.h"
#include "mise_a_sec/view.h"

// Actions, refusals and events. Only a call is secret, and it makes no event.
namespace cartes::sec {

struct Action {
  enum class Kind : std::uint8_t {
    Guess,
    Double,
    Keep,
    Give,
    Accept,
    Challenge,
    Show,
    // `seat` makes these two when it is not its turn.
    Claim,
    Call,
    // Table actions, which do not depend on whose turn it is.
    Join,  // Uses seat for a player who comes back.
    Leave,
    Skip,
    Abstain,
    Redo,
    Redraw,  // Draws another dare for `seat`.
    Flip,
  };

  Kind kind = Kind::Keep;
  Choice choice = Choice::Red;
  int seat = kNobody;
  int target = kNobody;  // Of a claim.
  int place = 0;         // Of the card to show.

  bool is_aside() const { return kind == Kind::Claim || kind == Kind::Call; }
  bool is_table_action() const { return kind >= Kind::Join; }

  static Action guess(Choice choice) { return {Kind::Guess, choice}; }
  static Action double_on(Choice color) { return {Kind::Double, color}; }
  static Action keep() { return {Kind::Keep}; }
  static Action give(int seat) { return {Kind::Give, Choice::Red, seat}; }
  static Action show(int place) { return {.kind = Kind::Show, .place = place}; }
  static Action claim(int seat, int target) { return {.kind = Kind::Claim, .seat = seat, .target = target}; }
  static Action call(int seat, Choice choice) { return {Kind::Call, choice, seat}; }

  bool operator==(const Action&) const = default;
};

enum class Refusal : std::uint8_t {
  BadPlayerCount,
  BadDealer,
  BadOptions,
  BadDeck,
  GameOver,
  WrongPhase,
  NotAChoice,
  NoSuchSeat,
  NotOneself,
  OnWaterBreak,
  NotPlaying,
  TableFull,
  TwoLeft,
  NothingToRedo,
  NoRedraw,
  AlreadySeated,
  AlreadyClaimed,
  AlreadyNamed,
  CaughtBluffing,
  NoSuchCard,
  NotPlayingAlong,
};

struct Event {
  enum class Kind : std::uint8_t {
    RoundBegan,      // seat: the dealer. amount: the round's index.
    TurnBegan,       // seat: who takes the phone.
    ReferenceDrawn,  // seat, card.
    Revealed,        // seat, card, verdict.
    DoubleRevealed,  // seat, card, verdict.
    Drank,           // seat (maybe kNobody), amount (maybe 0), spared.
    WaterBreak,      // seat: has just reached the limit.
    NewDeck,         // Follows the event of the old deck's last card.
    Over,
    Joined,  // Joined, Left, Skipped and Abstained: seat.
    Left,
    Skipped,
    Abstained,
    TakenBack,  // seat: who had drunk (maybe kNobody). amount: the sips that are cancelled.
    Redrew,     // seat.
    PyramidBegan,
    Flipped,     // card. amount: the stake.
    Claimed,     // seat: the claimant. The view's player is now the target.
    Challenged,  // seat: the target.
    Shown,       // seat, card, verdict.
    Replaced,    // seat, card.
    RoadBegan,   // seat: the rider, whose guesses are Revealed.
  };

  Kind kind = Kind::Over;
  int seat = kNobody;
  Card card;
  Verdict verdict = Verdict::Right;
  int amount = 0;
  int spared = 0;

  bool operator==(const Event&) const = default;
};

// Returns the refusal that `apply` would give, if any.
std::optional<Refusal> check(const View& view, const Action& action);

// The seats that could claim the pyramid's card now, and those that `claimant` could name.
std::vector<int> claimants(const View& view);
std::vector<int> targets(const View& view, int claimant);

using Outcome = cartes::Outcome<Refusal, Event>;

}  // namespace cartes::sec
