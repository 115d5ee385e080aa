#pragma once

#include "platform/bridge.h"

namespace cartes::platform {

// The family tables at which this browser has a place.
namespace my_tables {
// Rises whenever the lines may have changed.
inline int edition() { return static_cast<int>(call("myTables.edition")); }
// A line for each table, with these fields between tabs. Then come each player's name and total.
inline std::string lines(bool is_cut_off) { return call_text("myTables.lines", is_cut_off); }
// `kStaleSince` is when the news dates from, in seconds, or 0 if it is fresh.
enum Field : std::uint8_t { kCode, kName, kStatus, kTurnOf, kKnocks, kUnreadWords, kStaleSince, kPlayers };
}  // namespace my_tables

// These come with the code for rooms.
namespace family_tables {
// Asks the server for news of each.
inline void refresh() { call("familyTables.refresh"); }
inline bool has(std::string_view room) { return ask("familyTables.has", room); }
inline void note(std::string_view room, std::string_view summary) {
  call("familyTables.note", room, summary);
}
// It forgets the room's token too.
inline void forget(std::string_view room) { call("familyTables.forget", room); }
inline void forget_all() { call("familyTables.forgetAll"); }

inline PushState push_state(std::string_view room) {
  return static_cast<PushState>(call("familyTables.pushState", room));
}
// Call it while handling a tap.
inline void set_push(std::string_view room, bool is_on) { call("familyTables.setPush", room, is_on); }
// True only the first time that it is asked about that suggestion, for that table.
inline bool take_offer(std::string_view room, std::string_view offer) {
  return ask("familyTables.takeOffer", room, offer);
}
}  // namespace family_tables

}  // namespace cartes::platform
