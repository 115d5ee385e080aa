#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evening/ledger.h"
#include "rami/bot.h"

namespace cartes {

struct Player {
  PersonId id = 0;
  std::string name;  // In a roster, as typed and maybe empty. In a game, as shown.
  std::string emoji;
  bool abstains = false;           // Mise à Sec: « Ne boit pas ».
  bool deals = false;              // Mise à Sec: chosen as the first dealer.
  std::optional<rami::Level> bot;  // Rami. The person's name and emoji are kept, should the seat go back.

  bool operator==(const Player&) const = default;
};

// The list of a set-up screen.
using Roster = std::vector<Player>;

// The players as a game would seat them: clean and distinct names, and each bot's own name, emoji and id.
std::vector<Player> seated(const Roster& roster);
// The chosen dealer, or the first player.
int dealer_of(const Roster& roster);
int count_people(const Roster& roster);
// The first of kEmoji that nobody has.
std::string free_emoji(const Roster& roster);

}  // namespace cartes
