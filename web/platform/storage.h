#pragma once

#include <string>
#include <string_view>

#include "platform/bridge.h"

// The two stores that hold a copy of the save, numbered 0 for IDBFS and 1 for localStorage.
namespace cartes::platform::storage {

using State = StorageState;

// Starts loading both stores. From then on, a pass runs whenever state() changes.
inline void open(std::string_view main_name) { call("storage.open", main_name); }
// Like open(), but read-only: it does not take the save from another tab, and creates no database.
inline void peek() { call("storage.peek"); }
inline State state() { return static_cast<State>(call("storage.state")); }
// Whether a reload would find the last write.
inline bool holds_latest() { return ask("storage.holdsLatest"); }
inline bool was_read(int store) { return ask("storage.wasRead", store); }
inline std::string read(int store, std::string_view name, std::size_t max_length) {
  return call_text("storage.read", store, name, max_length);
}
// Renames a file that cannot be used, so that the next write does not destroy it.
inline void set_aside(int store, std::string_view name) { call("storage.setAside", store, name); }
// Stores a text among the copies set aside. Later writes wait until it is safely stored.
inline void keep(int store, std::string_view text) { call("storage.keep", store, text); }
// The copies set aside in both stores, in no particular order.
inline int count_asides() { return static_cast<int>(call("storage.countAsides")); }
inline std::string read_aside(int index, std::size_t max_length) {
  return call_text("storage.readAside", index, max_length);
}
// False if another tab has saved since this one last read or wrote.
inline bool may_write(std::string_view name) { return ask("storage.mayWrite", name); }
inline void write(int store, std::string_view name, std::string_view text) {
  call("storage.write", store, name, text);
}
inline void erase() { call("storage.erase"); }
// The latest save, to be handed to another tab if no store takes it.
inline void hold(std::string_view text) { call("storage.hold", text); }
// The saves that were handed to this page, one at each call. Empty when there are no more.
inline std::string take_carried() { return call_text("storage.takeCarried"); }
// Takes the save from another tab. `anyway` does so even if that tab does not answer.
inline void take_over(bool anyway) { call("storage.takeOver", anyway); }
inline bool take_unanswered() { return ask("storage.takeUnanswered"); }

}  // namespace cartes::platform::storage
