#pragma once

#include "platform/loading.h"

namespace cartes::platform {

// The rooms that this browser has entered.
namespace room_memory {
inline std::string name() { return call_text("roomMemory.name"); }
inline void set_name(std::string_view name) { call("roomMemory.setName", name); }
// The phone's owner, as JSON.
inline std::string owner() { return call_text("roomMemory.owner"); }
inline void set_owner(std::string_view text) { call("roomMemory.setOwner", text); }
// The latest room that the home screen still offers.
inline std::string latest() { return call_text("roomMemory.latest"); }
inline std::int64_t latest_seconds() { return static_cast<std::int64_t>(call("roomMemory.latestSeconds")); }
inline bool knows(std::string_view room) { return ask("roomMemory.knows", room); }
// Makes it the latest room, and returns this browser's token for it.
inline std::string enter(std::string_view room) { return call_text("roomMemory.enter", room); }
// The home screen offers the room for that long after it was last entered.
inline void offer_for(std::string_view room, std::int64_t seconds) {
  call("roomMemory.offerFor", room, seconds);
}
// The requests that the room has not answered yet.
inline std::string outbox(std::string_view room) { return call_text("roomMemory.outbox", room); }
inline void set_outbox(std::string_view room, std::string_view text) {
  call("roomMemory.setOutbox", room, text);
}
// A family table's day's deal, as this phone has played it so far.
inline std::string daily(std::string_view room) { return call_text("roomMemory.daily", room); }
inline void set_daily(std::string_view room, std::string_view text) {
  call("roomMemory.setDaily", room, text);
}
inline void forget(std::string_view room) { call("roomMemory.forget", room); }
inline void erase() { call("roomMemory.erase"); }
}  // namespace room_memory

namespace rooms {
// Fetches the code for rooms. Nothing else here, nor in app/room/, may be called before it is ready.
inline void load() { call("rooms.load"); }
inline Download code() { return static_cast<Download>(call("rooms.code")); }

// The next message: a frame, or one of the words below. Empty when there is none.
inline std::string take() { return call_text("rooms.take"); }
inline constexpr std::string_view kServer = "server";
inline constexpr std::string_view kCreated = "created ";  // The code follows.
inline constexpr std::string_view kOpened = "opened";
inline constexpr std::string_view kClosed = "closed";
inline constexpr std::string_view kCopied = "copied";
inline constexpr std::string_view kNotCopied = "not copied ";  // The link follows.

// Asks for a room's invitation. An empty code is answered with kServer. Any request may be refused.
inline void look(std::string_view room) { call("rooms.look", room); }
inline void create(std::string_view game) { call("rooms.create", game); }
// The socket opens again by itself whenever it closes, until `disconnect`.
inline void connect(std::string_view room) { call("rooms.connect", room); }
// Tries now, without waiting for the next attempt.
inline void retry() { call("rooms.retry"); }
inline void disconnect() { call("rooms.disconnect"); }
inline void send(std::string_view frame) { call("rooms.send", frame); }

// Where these take a room, a private link's room::with_key will do too.
inline std::string link(std::string_view room) { return call_text("rooms.link", room); }
// Whether links work on this machine alone.
inline bool is_link_local() { return ask("rooms.isLinkLocal"); }
// A square of '0' and '1', row after row.
inline std::string qr_code(std::string_view room) { return call_text("rooms.qrCode", room); }
// Opens the share sheet, or else copies the link. Call it while handling a tap.
inline void invite(std::string_view words, std::string_view room) { call("rooms.invite", words, room); }
inline void copy_link(std::string_view room) { call("rooms.copyLink", room); }
// The address's fragment, which it then no longer has.
inline std::string take_fragment() { return call_text("rooms.takeFragment"); }
inline void set_title(std::string_view prefix) { call("rooms.setTitle", prefix); }
}  // namespace rooms

}  // namespace cartes::platform
