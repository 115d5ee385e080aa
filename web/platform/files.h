#pragma once

#include <string>
#include <string_view>

#include "platform/bridge.h"

// Exports a save to a file, and imports one. Call these while handling a tap: browsers refuse them later.
namespace cartes::platform::files {

// True if the file is downloaded, false if the phone's share sheet opens instead.
inline bool offer(std::string_view content) { return ask("files.offer", content); }

using Pick = FilePick;

// Opens the file chooser. A pass runs once a file is chosen; a file over `max_bytes` is not read.
inline void pick(std::size_t max_bytes) { call("files.pick", max_bytes); }
inline Pick take_outcome() { return static_cast<Pick>(call("files.takeOutcome")); }
// With a `form` of Unicode, "NFC" or "NFD", the file's JSON is brought to that form.
inline std::string text(std::string_view form) { return call_text("files.text", form); }

}  // namespace cartes::platform::files
