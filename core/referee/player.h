#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "evening/ledger.h"
#include "rami/bots/bot.h"

namespace cartes {

struct Player {
  PersonId id = 0;
  std::string name;  // In a roster, as typed and maybe empty. In a game, as shown.
  std::string emoji;
  bool abstains = false;           // Mise à Sec: « Ne boit pas ».
  bool deals = false;              // Mise à Sec: chosen as the first dealer.
  std::optional<rami::Level> bot;  // Rami. The person's name and emoji are kept, should the seat go back.
  int character = 0;               // In a roster: which computer player of that level, from 1. 0 for any.
  int number = 0;                  // In a game: 3 for an unnamed « Joueur 3 », in any language. Else 0.
  bool is_absent = false;  // Mise à Sec in a room: someone else answers for them, so they drink nothing.

  bool operator==(const Player&) const = default;
};

// Who is behind a seat. On one device, everybody is here.
enum class Presence : std::uint8_t {
  Here,
  Away,   // Their phone is not connected.
  Guest,  // They have no phone, and play from the leader's.
  Computer,
  StandIn,  // A computer plays for them until they are back.
};

}  // namespace cartes
