#pragma once

#include "local/device.h"

// What follows people between this phone's own table and the rooms that it enters: tonight's sips, and
// « Ne boit pas ». It is kept beside the save, which a tab that was opened on a room's link may not write.
namespace cartes {

struct RoomSips {
  std::string code;
  std::string name;  // Their chair's name.
  int sips = 0;

  bool operator==(const RoomSips&) const = default;
};

// Someone else who has sat in a room with this phone. Their name is all that identifies them.
struct Companion {
  RoomSips seat;
  bool abstains = false;
  // `abstains` was set in a room, and the phone's own roster does not have it yet.
  bool is_changed = false;

  bool operator==(const Companion&) const = default;
};

// What a phone knows of one person, leaving out the room that it is in.
struct Acquaintance {
  Drunk drunk;
  bool abstains = false;
  // They have played on this phone tonight, or sat in another room with it.
  bool was_there_tonight = false;
};

// The phone's owner, and their companions. `table` is the phone's own table of a game with sips, and `name`
// is the name that the owner gives in rooms.
struct Owner {
  bool abstains = false;
  bool is_changed = false;  // As in Companion.
  // Who they said they were at the phone's own table, under another name. 0 for nobody.
  PersonId person = 0;
  // How many games that table had played tonight when they were asked that.
  int asked_after_games = 0;
  std::vector<RoomSips> rooms;
  std::vector<Companion> companions;
  Seconds noted_at = 0;

  bool operator==(const Owner&) const = default;

  // Accepts any bytes, and ends the evening if its twelve hours have passed.
  static Owner read(std::string_view text, Seconds now);
  // Empty if there is nothing to remember.
  std::string text() const;
  // Forgets the sips, the answer and the companions, and keeps « Ne boit pas ».
  void end_evening() { *this = {.abstains = abstains, .is_changed = is_changed}; }

  void note_sips(const RoomSips& drunk, Seconds now);
  void note_abstains(bool wanted);
  bool is_abstaining(const Table& table, std::string_view name) const;
  // All that they drank tonight, except in that room under the name `chair`, or under any name if it is
  // empty.
  Drunk sips_outside(const Table& table, std::string_view name, std::string_view code,
                     std::string_view chair = {}) const;
  // The people who drank at the table tonight, if the owner may be one of them and has not said. Else empty.
  std::vector<Person> possible_identities(const Table& table, std::string_view name) const;
  // `chosen` is one of those, or 0.
  void note_identity(const Table& table, PersonId chosen, Seconds now);
  // Whether `other` names the owner, who is never a companion.
  bool is_called(const Table& table, std::string_view name, std::string_view other) const;

  void note_companion(Companion seen, Seconds now);
  Acquaintance acquaintance(const Table& table, std::string_view companion, std::string_view code) const;

  // Brings what happened in rooms into the phone's own evening.
  void bring_home(Table& table, Evening& evening, std::string_view name);

 private:
  Player player_at(const Table& table, std::string_view name) const;
  int companion_sips(std::string_view companion, std::string_view except_code) const;
};

}  // namespace cartes
