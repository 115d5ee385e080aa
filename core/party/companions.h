#pragma once

#include "party/owner.h"

// The people who share a phone or a room with its owner. Their sips and « Ne boit pas » follow their name
// between that phone's own games and the rooms that it enters.
namespace cartes {

// What a phone knows of one person, leaving out the room that it is in.
struct Acquaintance {
  Drunk drunk;
  bool abstains = false;
  // They have played on this phone tonight, or sat in another room with it.
  bool was_there_tonight = false;
};

// Whether `other` names the owner, who now goes by `name`. The owner is never a companion.
bool is_owners_name(const Owner& owner, const Lobby& lobby, std::string_view name, std::string_view other);
Acquaintance acquaintance(const Owner& owner, const Lobby& lobby, std::string_view name,
                          std::string_view code);
void note_companion(Owner& owner, Companion seen, Seconds now);
void bring_companions_home(Owner& owner, Lobby& lobby);

}  // namespace cartes
