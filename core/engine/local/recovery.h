#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "local/save.h"

// What to do, at the start, with the copies of the save that two stores hold.
namespace cartes::save {

// A build saves in the main slot. If a later build's save lies there, it leaves that slot alone and saves
// in a slot named for its own format, so that each build finds its own game again.
enum class Slot : std::uint8_t { Main, OwnVersion };

struct Store {
  bool was_read = false;             // False if it is blocked, failed or never answered.
  std::array<std::string, 2> slots;  // Indexed by Slot. Empty if there is no save.
};

struct StorePlan {
  bool may_write = false;  // Never after a failed read: the store may hold the only copy.
  bool set_aside = false;  // Its slot is unreadable or unrelated: keep it under another name first.
  bool is_behind = false;  // It lacks the chosen save.
};

struct Recovery {
  Loaded chosen;  // The valid copy of the highest revision; Empty if there is none.
  Slot slot = Slot::Main;
  std::array<StorePlan, 2> plans;
  Finding finding = Finding::None;
  Loaded unrelated;  // For Finding::Unrelated: the copy that lost, which the player may prefer.
};

Recovery recover(const std::array<Store, 2>& stores);

inline constexpr Revision kRevisionsASecond = 1000;

// The time in milliseconds if that is higher than `last`. A game saved while one store was out of reach then
// wins over the older game in that store.
Revision next_revision(Revision last, Seconds now);

}  // namespace cartes::save
