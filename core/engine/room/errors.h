#pragma once

#include <array>

#include "table/errors.h"

// Why a room turns a frame down. A move may also be refused by the table or by its game.
namespace cartes::error {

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
inline constexpr std::string_view kRemoved = "removed";
inline constexpr std::string_view kNoFreeSeat = "no_free_seat";
inline constexpr std::string_view kNotOverDays = "not_over_days";
inline constexpr std::string_view kPaceIsFixed = "pace_is_fixed";
inline constexpr std::string_view kTableNameTooLong = "table_name_too_long";
inline constexpr std::string_view kWordTooLong = "word_too_long";
inline constexpr std::string_view kEmptyWord = "empty_word";
inline constexpr std::string_view kBadDay = "bad_day";
inline constexpr std::string_view kAlreadyPlayed = "already_played";
inline constexpr std::string_view kBadSubscription = "bad_subscription";
inline constexpr std::string_view kLinkRevoked = "link_revoked";
inline constexpr std::string_view kTooManyDevices = "too_many_devices";
inline constexpr std::string_view kNoSuchKnock = "no_such_knock";
inline constexpr std::string_view kTurnedAway = "turned_away";
// It closes the socket, and the phone tries again until the leader has answered.
inline constexpr std::string_view kLeaderMustAgree = "leader_must_agree";
inline constexpr std::string_view kServerFull = "server_full";
inline constexpr std::string_view kStorageFailed = "storage_failed";
inline constexpr std::string_view kTooManyTries = "too_many_tries";

// These close the socket for a reason of the server's. The phone says so, and tries again.
inline constexpr std::array kOutages{kServerFull, kStorageFailed, kTooManyTries};
// After these, connecting again would not help.
inline constexpr std::array kFinal{kUpdateNeeded, kBadToken,       kReplaced,
                                   kNoSuchRoom,   kUnreadableRoom, kTooManyWatchers,
                                   kLinkRevoked,  kTooManyDevices, kTurnedAway};

}  // namespace cartes::error
