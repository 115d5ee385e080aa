#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// The limits of a room, and the names of its refusals. docs/rooms.md explains them.
namespace cartes::room {

// Since 1970, by the server's clock; or a duration.
using Milliseconds = std::int64_t;

// Counters and times stay below this: exact as JavaScript numbers, and far from overflowing.
inline constexpr std::int64_t kCountLimit = std::int64_t{1} << 52;

inline constexpr int kProtocol = 1;
inline constexpr std::size_t kMaxFrameBytes = 4096;
inline constexpr std::size_t kTokenDigits = 32;
inline constexpr int kMaxWatchers = 20;
inline constexpr int kTimeoutsBeforeStandIn = 2;
// How long the table waits for a phone that is not connected, before it goes on without it.
inline constexpr Milliseconds kPatienceMs = 90'000;
inline constexpr Milliseconds kKeptIdleMs = Milliseconds{24} * 3600 * 1000;
// A room whose Rami match is unfinished is kept this many times longer: 30 days.
inline constexpr int kMatchKeptTimes = 30;
// Past this many removals that still hold, the earliest is lifted.
inline constexpr int kMaxRemoved = 50;

// A move may also be refused under the names that the console gives.
namespace error {
inline constexpr std::string_view kBadFrame = "bad_frame";
inline constexpr std::string_view kFrameTooBig = "frame_too_big";
inline constexpr std::string_view kTooFast = "too_fast";
inline constexpr std::string_view kTooSoon = "too_soon";
inline constexpr std::string_view kHelloFirst = "hello_first";
inline constexpr std::string_view kUpdateNeeded = "update_needed";
inline constexpr std::string_view kBadToken = "bad_token";
inline constexpr std::string_view kReplaced = "replaced";
inline constexpr std::string_view kNoSuchRoom = "no_such_room";
inline constexpr std::string_view kUnreadableRoom = "unreadable_room";
inline constexpr std::string_view kRoomFull = "room_full";
inline constexpr std::string_view kTooManyWatchers = "too_many_watchers";
inline constexpr std::string_view kNameTooLong = "name_too_long";
inline constexpr std::string_view kNameIsFixed = "name_is_fixed";
inline constexpr std::string_view kNotSeated = "not_seated";
inline constexpr std::string_view kNotLeader = "not_leader";
inline constexpr std::string_view kNoSuchChair = "no_such_chair";
inline constexpr std::string_view kNotInThisGame = "not_in_this_game";
inline constexpr std::string_view kBadRules = "bad_rules";
inline constexpr std::string_view kTooFewPlayers = "too_few_players";
inline constexpr std::string_view kGameUnderWay = "game_under_way";
inline constexpr std::string_view kNotYourCards = "not_your_cards";
inline constexpr std::string_view kNotAway = "not_away";
inline constexpr std::string_view kNoGame = "no_game";
inline constexpr std::string_view kRemoved = "removed";
inline constexpr std::string_view kNoFreeSeat = "no_free_seat";

// After these, connecting again would not help.
inline constexpr std::array kFinal{kUpdateNeeded, kBadToken,       kReplaced,
                                   kNoSuchRoom,   kUnreadableRoom, kTooManyWatchers};
}  // namespace error

}  // namespace cartes::room
