#pragma once

#include "platform/bridge.h"

// What the page did before the game arrived, and what is still to arrive.
namespace cartes::platform {

// A host keeps only the latest release's files, so one that is Gone calls for an update.
enum class Download { Loading, Ready, Failed, Gone };
constexpr bool has_failed(Download state) { return state >= Download::Failed; }

// The part of the wasm that the home screen and the set-ups do without.
namespace games_code {
inline void load() { call("gamesCode.load"); }
inline Download state() { return static_cast<Download>(call("gamesCode.state")); }
}  // namespace games_code

// What became of the page's early invitation to a room.
enum class Door { Untouched, InUse, Join, Watch };

namespace front {
// A game's id, "join", "lessons" or "settings"; else empty.
inline std::string take_wish() { return call_text("front.takeWish"); }
inline Door door() { return static_cast<Door>(call("front.door")); }
inline std::string name_at_door() { return call_text("front.name"); }
inline bool abstains_at_door() { return ask("front.abstains"); }
inline bool was_switched_at_door() { return ask("front.wasSwitched"); }
inline void close_door() { call("front.closeDoor"); }
}  // namespace front

namespace language {
// Such as "fr".
inline std::string code() { return call_text("language.code"); }
// For text::set_language.
inline std::string translation() { return call_text("language.translation"); }
// Remembers it, and loads the game again in that language.
inline void choose(std::string_view code) { call("language.choose", code); }
inline void forget() { call("language.forget"); }
}  // namespace language

}  // namespace cartes::platform
