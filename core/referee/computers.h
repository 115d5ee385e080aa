#pragma once

#include <cstdint>
#include <optional>

#include "rami/bots/bot.h"
#include "rami/rules/game.h"

namespace cartes {

// Plays the computers' seats of a Rami round, one move at a time, at a pace that a person can follow.
struct Computers {
  static constexpr int kPauseMs = 850;
  static constexpr int kHurriedPauseMs = 50;

  // One slice of thinking, or the next move if it is known and the pause is over. It never does both, so
  // that no call takes long.
  std::optional<rami::Action> pass_time(const rami::Game& game, rami::Level level, std::uint64_t seed,
                                        int elapsed_ms);
  int time_to_next() const { return plan.empty() ? 0 : pause_ms; }
  // Call it after each move, whoever made it. It starts the pause.
  void note_move(const rami::Action& move, bool is_computer_next);
  // Hurrying ends the pause, and slowing down starts a whole one.
  void set_hurried(bool hurried);

  bool operator==(const Computers&) const = default;

  // Thinking that has begun. It is neither saved nor compared: starting it again gives the same moves.
  struct Thinking {
    std::optional<rami::BotSearch> search;
    bool operator==(const Thinking&) const { return true; }
  };

  rami::Actions plan;  // Decided, and not yet played.
  int pause_ms = kPauseMs;
  bool is_hurried = false;
  Thinking thinking;
};

}  // namespace cartes
