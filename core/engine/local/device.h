#pragma once

#include "people/evening.h"
#include "table/table.h"

namespace cartes {

// A table on a device, with what the device remembers of it from one evening to the next.
class LocalTable : public Table {
 public:
  // An empty table, to read a save into.
  LocalTable() : Table(TableState()) {}
  LocalTable(const Game& game, std::string_view table_id);

  bool operator==(const LocalTable&) const = default;
  bool is_installed() const { return state_.game != nullptr; }
  // It accepts any value in the fields below.
  bool is_valid() const;

  // A device's roster can always be dealt to: it keeps enough players, and one person.
  bool can_remove_player(int row) const;
  // The latest group that played, if it is not the roster's. Null if there is none.
  const Roster* earlier_group() const;
  void take_earlier_group();
  void remember_group();
  // The level of the computer, if the roster is one person against one.
  std::optional<Level> duel_level() const;
  // Leaves the first person against a computer of that level. Any other roster becomes the earlier group.
  void seat_duel(Level level);

  std::string id;  // The game's id, for the table that its screens open.
  Data record;
  std::vector<Roster> groups;  // The last two that played under their names or made way, latest first.

 private:
  void keep_group();
};

// Everything that is played on one device, and all that its save holds.
struct Device {
  // A new device has a table for each installed game.
  Device() { open_tables(); }

  Settings settings;
  Evening evening;
  std::string last_played;         // A table's id, or empty.
  std::vector<LocalTable> tables;  // In the order of their ids.

  bool operator==(const Device&) const = default;

  // Null if there is none.
  const LocalTable* find(std::string_view id) const;
  // There must be one.
  const LocalTable& table(std::string_view id) const { return *find(id); }
  LocalTable& table(std::string_view id) { return const_cast<LocalTable&>(*find(id)); }
  // Returns the one that has this id already, if any.
  LocalTable& add_table(const Game& game, std::string_view id);
  // Call it after a game is installed. It reads that game's saved tables, and adds its first if there is
  // none. False if one of them proves damaged, and has been replaced by a new one.
  bool open_tables();

  // What « Reprendre la partie » opens: of the tables with an unfinished match, the one played last.
  const LocalTable* resumable() const;

  // Starts a new evening if twelve hours have passed, and returns true if that changed anything.
  bool refresh(Seconds now);
  void new_evening();

  // Runs `action`, which deals or plays at that table, and keeps the evening and the record in step with it.
  template <class Action>
  MoveResult play(std::string_view id, Seconds now, Action action) {
    refresh(now);
    LocalTable& played = table(id);
    const Before before{played.revision(), played.state().deals, played.is_playing()};
    MoveResult result = action(played);
    note_play(played, before, now);
    return result;
  }

 private:
  struct Before {
    Revision revision;
    int deals;
    bool was_playing;
  };

  void note_play(LocalTable& played, const Before& before, Seconds now);
};

}  // namespace cartes
