#pragma once

#ifdef CARTES_ONE_SEAT
#error "This code shows one seat, and must not reach the true game: use a Link (table/link.h)."
#endif

#include <algorithm>

#include "table/game.h"

namespace cartes {

// Plays the computers' seats one move at a time, at a pace that a person can follow.
struct Computers {
  static constexpr int kPauseMs = 850;
  static constexpr int kHurriedPauseMs = 50;

  // Thinking that has begun. It is neither copied, saved nor compared: starting again gives the same moves.
  struct Thinking {
    Thinking() = default;
    Thinking(const Thinking&) {}
    Thinking& operator=(Thinking other) {
      thinker = std::move(other.thinker);
      return *this;
    }
    ~Thinking() = default;
    bool operator==(const Thinking&) const { return true; }

    std::unique_ptr<Thinker> thinker;
  };

  // Hurrying ends the pause, and slowing down starts a whole one.
  void set_hurried(bool hurried) {
    is_hurried = hurried;
    pause_ms = hurried ? 0 : kPauseMs;
  }

  void pause_for(int elapsed_ms) { pause_ms -= std::clamp(elapsed_ms, 0, pause_ms); }

  bool operator==(const Computers&) const = default;

  std::vector<std::string> plan;  // Decided, and not yet played.
  int pause_ms = kPauseMs;
  bool is_hurried = false;
  Thinking thinking;
};

// Runs one match for its seats. It is a plain value that reads no clock: time passes only in `tick`, so a
// match that nobody ticks is paused.
struct Referee : Match {
  // Null, and `state` is raw JSON, until the game is installed.
  const Game* game = nullptr;
  // A copy of the game's answer, so that the home screen can do without the game's code.
  Stage stage = Stage::Playing;
  bool is_timed = false;
  // The players are not the roster's. « Rejouer » keeps them, until the roster is edited.
  bool has_guests = false;
  bool is_end_seen = false;
  // As secret as the deal, from whose seed it may come. No view or event holds it.
  std::uint64_t bot_seed = 0;
  Computers computers;

  std::vector<int> seats_to_move() const { return game->seats_to_move(*this); }
  // The level of the computer that plays this seat, as its owner or as a stand-in.
  std::optional<Level> computer_at(int seat) const;
  // The first seat to move that a computer plays, or kNoSeat.
  int computer_to_move() const;
  bool is_thinking() const { return computer_to_move() != kNoSeat && computers.plan.empty(); }

  // Why the person in that seat may not make this move now; empty if the game's rules are left to decide.
  std::string_view objection_to(int seat, const Move& move, bool is_stale) const;
  // Applies a move with no such check.
  MoveResult play(int seat, const Move& move);
  // Lets time pass, and plays at most one move: a time-out or a computer's. A computer either thinks one
  // slice or moves, never both, so that no call takes long.
  MoveResult tick(int elapsed_ms);
  // In how many milliseconds `tick` has something to do; none if the match only waits for people.
  std::optional<int> next_tick() const;

  bool operator==(const Referee&) const = default;

 private:
  MoveResult tick_computer(int seat, int elapsed_ms);
};

}  // namespace cartes
