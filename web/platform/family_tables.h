#pragma once

#include "platform/bridge.h"

// The family tables at which this browser has a place.
namespace cartes::platform::family_tables {

// Asks the server for news of each. `edition` rises once it has come, or failed to.
inline void refresh() { call("familyTables.refresh"); }
inline int edition() { return static_cast<int>(call("familyTables.edition")); }
// A line for each table, with these fields between tabs. Then come each player's name and total.
inline std::string lines() { return call_text("familyTables.lines"); }
// `kStaleSince` is when the news dates from, in seconds, or 0 if it is fresh.
enum Field : std::uint8_t {
  kCode,
  kGame,
  kName,
  kStatus,
  kTurnOf,
  kKnocks,
  kUnreadWords,
  kStaleSince,
  kPlayers
};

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
inline bool take_push_offer(std::string_view room) { return ask("familyTables.takePushOffer", room); }

}  // namespace cartes::platform::family_tables
