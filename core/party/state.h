#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "evening/evening.h"
#include "party/game_kind.h"
#include "party/record.h"
#include "party/roster.h"
#include "party/settings.h"
#include "rami/rules/rules_choice.h"
#include "referee/rami_table.h"
#include "referee/sec_table.h"

// All that a save holds.
namespace cartes {

struct PartyState {
  Settings settings;
  Evening evening;
  PersonId next_id = 1;
  std::optional<GameKind> last_played;

  Roster sec_roster;
  sec::Options sec_options;
  std::vector<Roster> sec_groups;       // The last two groups that played under their names, latest first.
  bool carte_blanche_unlocked = false;  // Until the first answer of a game that plays it.
  std::optional<Referee<Sec>> sec;      // Unfinished, or over and waiting for « Rejouer ».

  Roster rami_roster;
  rami::RulesChoice rami_choice;
  std::optional<Referee<Rami>> rami;
  // The match that waits while `rami` is a day's deal, or the day's deal that waits for a match.
  std::optional<Referee<Rami>> rami_aside;
  Record record;

  bool operator==(const PartyState&) const = default;
};

// What the evening leaves a player to drink under these options.
std::optional<int> allowance(const Ledger& ledger, const Player& player, const sec::Options& options);

// Checks every invariant. It accepts any value, and a state that passes is safe to play on.
bool is_valid(const PartyState& state);

}  // namespace cartes
