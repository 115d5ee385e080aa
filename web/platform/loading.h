#pragma once

#include "platform/bridge.h"

// The preload page, and the parts of the game that are downloaded later.
namespace cartes::platform {

constexpr bool has_failed(Download state) { return state >= Download::Failed; }

// A game's own part of the wasm, by the game's id; an extra part, by its name; or "settings".
namespace games_code {
inline void load(std::string_view game) { call("gamesCode.load", game); }
inline Download state(std::string_view game) { return static_cast<Download>(call("gamesCode.state", game)); }
}  // namespace games_code

namespace preload_page {
// What was tapped before the game arrived: a game's id, "join", "tutorials" or "settings"; else empty.
inline std::string take_pending_tap() { return call_text("preloadPage.takePendingTap"); }
inline EarlyInvite invite_state() { return static_cast<EarlyInvite>(call("preloadPage.inviteState")); }
inline std::string invite_name() { return call_text("preloadPage.name"); }
inline bool invite_abstains() { return ask("preloadPage.abstains"); }
inline bool invite_was_switched() { return ask("preloadPage.wasSwitched"); }
inline void close_invite() { call("preloadPage.closeInvite"); }
}  // namespace preload_page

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
