#pragma once

#include <algorithm>

#include "people/lineup.h"
#include "table/view.h"

namespace cartes {

// What a screen has to show next: a refusal of its own move, or a new snapshot with the events that led to
// it. After time away from a room, a snapshot may come with no event.
struct News {
  std::string_view refusal;
  Snapshot snapshot;
};

// Who a name would be, if that person joined the match under way.
struct Arrival {
  std::string name;  // Numbered, if a seated player has it.
  bool abstains = false;
  int seat = kNoSeat;  // They are playing already, under another name.
};

// All that a screen holds of a table: a view of it, and a way to send. The table may be on this device or in
// a room, so a screen never counts on an answer coming at once. What differs is a capability in the view.
class Session {
 public:
  virtual ~Session() = default;

  virtual const TableView& table() const = 0;

  virtual void set_rules(const TableRules& rules) = 0;
  // The match's next round, or a new match with the next seat first.
  virtual void deal() = 0;
  virtual void stop() = 0;
  virtual Arrival arrival(std::string_view name) const = 0;
  // Seats someone who has no phone of their own. An empty `abstains` leaves it as that person last set it.
  // False if the request could not be sent.
  virtual bool join(std::string_view name, std::optional<bool> abstains) = 0;
  // The last card of the match has been seen; its recap has been opened.
  virtual void note_end_seen() {}
  virtual void note_recap() {}
  // The player has been shown advice, which a record may want to say.
  virtual void note_advice() {}

  // These answer what the view offers, and do nothing where it never does.

  virtual std::optional<Renaming> open_renaming() { return std::nullopt; }
  virtual void answer_renaming(bool /*same_person*/) {}
  virtual void come_back() {}
  virtual void take_seat(ChairId) {}
  virtual void stop_waiting(ChairId) {}
  virtual void catch_up() {}
  // While a screen plays out the turns that the player missed, the session keeps its own news back.
  virtual void note_replay(bool /*is_under_way*/) {}

  // The match on show, for a Link, which keeps the snapshot that its screen shows.

  // Starts following it, and forgets the news so far. There must be a match.
  virtual Snapshot follow() = 0;
  virtual std::optional<News> next_news(const Snapshot& shown) = 0;
  virtual void send(const Snapshot& shown, int seat, std::string move) = 0;
  virtual bool is_sending(const Snapshot&) const { return false; }
  virtual std::optional<int> pass_time(Snapshot& shown, int elapsed_ms) = 0;
  virtual bool is_thinking() const { return false; }
  virtual void hurry() {}
  virtual void reorder_hand(const Snapshot& shown, const Cards& hand) = 0;
  virtual void show_hand(Snapshot&) {}
  virtual void hide_hand(Snapshot&) {}
  virtual Data final_hands(const Snapshot& shown) const { return shown.table.final_hands; }
};

using SessionPtr = std::shared_ptr<Session>;

// Several people with hidden hands pass this device round.
inline bool is_shared(const TableView& table) {
  return table.plays_all_seats() && table.traits().has_hands &&
         std::ranges::count(table.seats, Presence::Here, &Chair::presence) > 1;
}

}  // namespace cartes
