#pragma once

#include <cstddef>
#include <cstdint>

// The limits of a room. docs/rooms.md explains them.
namespace cartes::room {

// Since 1970, by the server's clock; or a duration.
using Milliseconds = std::int64_t;

inline constexpr int kProtocol = 1;
inline constexpr std::size_t kMaxFrameBytes = 4096;
inline constexpr std::size_t kTokenDigits = 32;
inline constexpr int kMaxWatchers = 20;
inline constexpr int kTimeoutsBeforeStandIn = 2;
// How long the table waits for a phone that is not connected, before it goes on without it.
inline constexpr Milliseconds kPatienceMs = 90'000;
inline constexpr Milliseconds kDayMs = Milliseconds{24} * 3600 * 1000;
inline constexpr Milliseconds kKeptIdleMs = kDayMs;
// A room whose match is unfinished is kept this many times longer: 30 days.
inline constexpr int kMatchKeptTimes = 30;
// Past this many removals that still hold, the earliest is lifted.
inline constexpr int kMaxRemoved = 50;

// A family table's. docs/family-table.md explains them.
inline constexpr int kFamilyKeptDays = 400;
inline constexpr Milliseconds kOverdueMs = 3 * kDayMs;
inline constexpr Milliseconds kFamilyPatienceMs = 14 * kDayMs;
inline constexpr int kMaxTableNameLength = 30;
inline constexpr int kMaxWordLength = 140;
inline constexpr int kMaxDevices = 5;
// Safari has erased a site's storage by then, so such a device makes way for a new one.
inline constexpr Milliseconds kIdleDeviceMs = 7 * kDayMs;
inline constexpr int kMaxKnocks = 8;
// How long a turn's notification waits for a connected page to say that it is in sight.
inline constexpr Milliseconds kSightWaitMs = 3000;

}  // namespace cartes::room
