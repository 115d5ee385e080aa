#pragma once

#include <optional>
#include <vector>

#include "cards/outcome.h"
#include "cards/random.h"
#include "rami/rules/action.h"
#include "rami/rules/event.h"
#include "rami/rules/hand.h"
#include "rami/rules/position.h"
#include "rami/rules/refusal.h"
#include "rami/rules/score_sheet.h"

// The public constants and types of a round. The round itself, with its hidden cards, is in game.h.
namespace cartes::rami {

struct Game;

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 6;
inline constexpr int kTurnLimit = 120;
// These two values are those of the default rules.
inline constexpr int kHandSize = Rules().cards;
inline constexpr int kTurnMs = 1000 * Rules().clock;
// A player with this many cards or fewer may go out at any turn.
inline constexpr int kFewCardsLeft = 3;
// No round reaches this limit: a round has three events a turn, and one for each card laid.
inline constexpr int kHistoryLimit = 640;

// The time at the start of a turn. With the clock off, it is the default rules' time.
constexpr int turn_ms(const Rules& rules) { return rules.clock > 0 ? 1000 * rules.clock : kTurnMs; }

enum class Phase : std::uint8_t { Draw, Play, Over };

// A finished turn, kept for the review. Secret until the round is over.
struct PastTurn {
  int seat = 0;
  int turn = 0;
  Position start;                  // just after the draw
  int points_left = 0;             // in the hand, after the discard
  std::optional<Card> from_stock;  // none in a round that was saved in format 1 or 2

  bool operator==(const PastTurn&) const = default;
};

using Result = Outcome<Refusal, Event>;

}  // namespace cartes::rami
