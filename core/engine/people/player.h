#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "people/people.h"

namespace cartes {

// How well a computer player plays. Greedy is the baseline of the benchmarks: a table accepts it, and no
// screen offers it.
enum class Level : std::uint8_t { Beginner, Easy, Normal, Expert, Greedy };
// The levels that a player is offered, weakest first.
inline constexpr std::array kOfferedLevels{Level::Beginner, Level::Easy, Level::Normal, Level::Expert};
// The place of a level in kOfferedLevels. Greedy ranks with Easy.
constexpr int rung_of(Level level) { return static_cast<int>(level == Level::Greedy ? Level::Easy : level); }

// The seat of someone who only watches, and the seat of a move that is about nobody.
inline constexpr int kNoSeat = -1;

// Identifies a row of a table's roster, wherever it is moved and whoever's name is typed in it.
using ChairId = std::int64_t;
inline constexpr ChairId kNoChair = 0;

// A row of a roster, or a seat of a match.
struct Player {
  PersonId id = 0;
  std::string name;  // In a roster, as typed and maybe empty. In a match, as shown.
  std::string emoji;
  bool abstains = false;     // « Ne boit pas ».
  bool deals = false;        // In a roster: chosen as the first dealer.
  std::optional<Level> bot;  // A row keeps its person's name and emoji, in case it goes back to them.
  int character = 0;         // In a roster: which computer player of that level, from 1. 0 for any.
  int number = 0;            // In a match: 3 for an unnamed « Joueur 3 », in any language. Else 0.
  bool is_absent = false;    // In a match: a computer or the leader plays for them, and they drink nothing.
  ChairId chair = kNoChair;

  bool operator==(const Player&) const = default;
};

}  // namespace cartes
