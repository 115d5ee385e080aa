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

// The terms of a round that any seat may know. The round itself, with every card, is in game.h.
namespace cartes::rami {

struct Game;

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 4;
inline constexpr int kTurnLimit = 120;
// These two are the default rules'.
inline constexpr int kHandSize = Rules().cards;
inline constexpr int kTurnMs = 1000 * Rules().clock;
// More than a round can fill: three events a turn, and one for each card laid.
inline constexpr int kHistoryLimit = 640;

// What the clock shows as a turn starts. With no clock, it stays at the default's.
constexpr int turn_ms(const Rules& rules) { return rules.clock > 0 ? 1000 * rules.clock : kTurnMs; }

enum class Phase : std::uint8_t { Draw, Play, Over };

// A finished turn, kept for the review. Secret until the round is over.
struct PastTurn {
  int seat = 0;
  int turn = 0;
  Position start;       // just after the draw
  int points_left = 0;  // in the hand, after the discard

  bool operator==(const PastTurn&) const = default;
};

using Result = Outcome<Refusal, Event>;

}  // namespace cartes::rami
