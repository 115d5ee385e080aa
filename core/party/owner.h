#pragma once

#include "party/lobby.h"

// A phone's owner between tables: what they drank in rooms tonight, and whether they drink at all. It is kept
// beside the save, which a tab that was opened on a room's link may not write.
namespace cartes {

struct RoomSips {
  std::string code;
  std::string name;  // Of their chair.
  int sips = 0;

  bool operator==(const RoomSips&) const = default;
};

// Someone else who has sat in a room with this phone.
struct Companion {
  RoomSips seat;
  bool abstains = false;
  // `abstains` was set in a room, and the phone's own list does not have it yet.
  bool is_changed = false;

  bool operator==(const Companion&) const = default;
};

struct Owner {
  bool abstains = false;
  // `abstains` was set in a room, and the phone's own list does not have it yet.
  bool is_changed = false;
  // Who they said they were in this phone's own games, under another name. 0 for nobody.
  PersonId person = 0;
  // How many games the phone had played tonight when they were asked that.
  int asked_after_games = 0;
  std::vector<RoomSips> rooms;
  std::vector<Companion> companions;
  Seconds noted_at = 0;

  bool operator==(const Owner&) const = default;
};

// Forgets the sips, the answer and the companions, and keeps « Ne boit pas ».
void end_evening(Owner& owner);
// Ends the evening if its twelve hours have passed.
void refresh(Owner& owner, Seconds now);
void note_sips(Owner& owner, const RoomSips& drunk, Seconds now);
void note_abstains(Owner& owner, bool abstains);

// In these, `name` is the one that the owner gives in rooms.

bool is_abstaining(const Owner& owner, const Lobby& lobby, std::string_view name);
// All that they drank tonight, but in that room under the name `chair`. With no `chair`, but in that room.
Drunk sips_outside(const Owner& owner, const Lobby& lobby, std::string_view name, std::string_view code,
                   std::string_view chair = {});
// The people who drank on this phone tonight, if the owner may be one of them and has not said. Else empty.
std::vector<Person> possible_owners(const Owner& owner, const Lobby& lobby, std::string_view name);
// `person` is one of those, or 0.
void note_answer(Owner& owner, const Lobby& lobby, PersonId person, Seconds now);
// Brings what happened in rooms into this phone's own evening.
void bring_home(Owner& owner, Lobby& lobby, std::string_view name);

}  // namespace cartes
