#pragma once

#include <span>
#include <vector>

#include "app/game_entry.h"
#include "platform/loading.h"

namespace cartes::screens {

// A line of the list of games. `entry` lies in that game's own part of the wasm.
struct ListedGame {
  TileLook tile;
  const GameEntry& (*entry)();
};

// An id for all the listed games, and with them the settings screen, which has a section for each.
inline constexpr GameId kEveryGame = "*";

// Fetches each game's code when it is wanted. It is the only way from shared code to a game's, and gives that
// way only once the code has come.
class GameCode {
 public:
  explicit GameCode(std::span<const ListedGame> games) : games_(games), slots_(games.size()) {}

  std::span<const ListedGame> games() const { return games_; }
  // Null for an id that is not listed.
  const TileLook* find_tile(std::string_view id) const;
  // Null until the game is installed.
  const GameEntry* find_entry(std::string_view id) const;

  void load(std::string_view id);
  // Ready once it is installed.
  platform::Download state(std::string_view id) const;
  // Installs the games that were asked for and have come. True if there were any.
  bool install_arrived();

 private:
  struct Slot {
    bool is_wanted = false;
    const GameEntry* entry = nullptr;
  };

  bool matches(std::size_t index, std::string_view id) const {
    return id == kEveryGame || id == games_[index].tile.id;
  }

  std::span<const ListedGame> games_;
  std::vector<Slot> slots_;
};

}  // namespace cartes::screens
