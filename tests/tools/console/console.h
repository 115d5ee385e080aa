#pragma once

#include <string>
#include <string_view>

#include "cards/random.h"
#include "command.h"
#include "local/device.h"
#include "reply.h"

namespace cartes::console {

inline constexpr std::size_t kMaxLineBytes = 4096;

// A device behind a line protocol. It parses and prints, and decides no rule. Every installed game gets
// `ID new players=N`, its moves, and the commands that are common to all.
class Console {
 public:
  // One JSON object, with no line break. A refusal changes nothing.
  std::string run(std::string_view line);

  // For the commands that one game adds.

  Device& device() { return device_; }
  // The table of the game started last, which must be that one.
  const LocalTable& table_of(std::string_view game) const;
  // Deals or plays there, and keeps the events for `view`.
  template <class Action>
  void play(std::string_view game, Action action) {
    MoveResult result = device_.play(game, now_, action);
    if (!result.ok()) throw Refused{std::string(result.error)};
    std::ranges::move(result.events, std::back_inserter(new_events_));
    has_played_ = true;
  }
  // The seeds of later deals follow from the `seed=` of a new game.
  Seeds first_seeds(const Arguments& arguments);

 private:
  void dispatch(const Words& words, Reply& reply);
  bool run_common(const Words& words, Reply& reply);
  bool run_move(const Words& words);
  void show_view(const Words& words, Reply& reply) const;
  void describe(Reply& reply) const;
  const LocalTable& last_table() const;

  Device device_;
  Seconds now_ = 0;
  Random later_seeds_;
  // Those of the last command that played, and of the one under way.
  std::vector<Data> events_;
  std::vector<Data> new_events_;
  bool has_played_ = false;
};

// What one game adds to the console. Any of the functions may be null.
struct GameCommands {
  std::string_view id;
  // These two return false for a command that is not theirs. The reply of a query has no state.
  bool (*query)(Console&, const Words&, Reply&);
  bool (*run)(Console&, const Words&, Reply&);
  void (*describe)(const Table&, Reply&);
  void (*before_replay)(Table&);
};

extern const GameCommands kSecCommands;
extern const GameCommands kRamiCommands;

// `list` and its edits: the roster of that game's set-up screen.
void run_list(LocalTable& table, const Words& words, Reply& reply);

}  // namespace cartes::console
