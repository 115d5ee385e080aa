#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "platform/bridge.h"

// The browser's smaller services, each named after its JavaScript file.
namespace cartes::platform {

// Has Screen::work called, between frames, until it is done. A frame follows.
inline void ask_for_work() { call("frames.askForWork"); }

namespace device {
inline std::int64_t seconds() { return static_cast<std::int64_t>(call("device.seconds")); }
// The date and time in words, in the phone's time zone.
inline std::string date(std::int64_t time) { return call_text("device.date", time); }
inline std::string short_date(std::int64_t time) { return call_text("device.shortDate", time); }
// Since 1970, in the phone's time zone. A pass runs when it changes.
inline int day() { return static_cast<int>(call("device.day")); }
inline std::string day_name(int day) { return call_text("device.dayName", day); }
inline std::uint64_t seed() {
  const auto half = [] { return static_cast<std::uint64_t>(call("device.random")); };
  return half() << 32 | half();
}
inline bool visible() { return ask("device.visible"); }
inline std::string parameter(std::string_view name) { return call_text("device.parameter", name); }
inline void forget_parameter(std::string_view name) { call("device.forgetParameter", name); }
inline bool framed() { return ask("device.framed"); }
// Loads the game again with that query string.
inline void reopen(std::string_view query) { call("device.reopen", query); }
inline void keep_awake(bool wanted) { call("device.keepAwake", wanted); }
inline void tell_parent(std::string_view event, std::string_view game, bool tutorial) {
  call("device.tellParent", event, game, tutorial);
}
}  // namespace device

namespace history {
inline void set_depth(int depth) { call("history.setDepth", depth); }
// A text that outlives a reload of the page, and is empty when the page is opened anew.
inline std::string place() { return call_text("history.place"); }
inline void set_place(std::string_view place) { call("history.setPlace", place); }
}  // namespace history

namespace video {
inline void start() { call("video.start"); }
inline void stop() { call("video.stop"); }
inline void place(float x, float y, float width, float height) { call("video.place", x, y, width, height); }
inline VideoState state() { return static_cast<VideoState>(call("video.state")); }
inline float progress() { return static_cast<float>(call("video.progress")); }
}  // namespace video

namespace share {
inline void add_row(std::string_view rank, std::string_view emoji, std::string_view name,
                    std::string_view value, float fraction, std::string_view note) {
  call("share.addRow", rank, emoji, name, value, fraction, note);
}
// Under the rows.
inline void add_remark(std::string_view words) { call("share.addRemark", words); }
// Beside the last remark.
inline void add_card(std::string_view index, int suit) { call("share.addCard", index, suit); }
inline void send(std::string_view text, std::string_view title, std::string_view headline,
                 std::string_view emoji, std::string_view top_color, std::string_view bottom_color) {
  call("share.send", text, title, headline, emoji, top_color, bottom_color);
}
// Shares the game's address with that query, followed by `last_value`, escaped. Failing that, it copies it.
inline void send_link(std::string_view text, std::string_view query, std::string_view last_value) {
  call("share.sendLink", text, query, last_value);
}
inline std::string last_link() { return call_text("share.lastLink"); }
inline ShareState take_state() { return static_cast<ShareState>(call("share.takeState")); }
inline void download() { call("share.download"); }
inline void place(float x, float y, float width, float height) { call("share.place", x, y, width, height); }
}  // namespace share

namespace install {
inline InstallOffer offer() { return static_cast<InstallOffer>(call("install.offer")); }
inline void prompt() { call("install.prompt"); }
}  // namespace install

namespace updates {
inline bool ready() { return ask("updates.ready"); }
inline void apply() { call("updates.apply"); }
}  // namespace updates

}  // namespace cartes::platform
