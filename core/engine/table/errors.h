#pragma once

#include <string_view>

// Why a table turns a move down before the game's own rules see it.
namespace cartes::error {

inline constexpr std::string_view kNoGame = "no_game";
inline constexpr std::string_view kUnknownCommand = "unknown_command";
inline constexpr std::string_view kBadArguments = "bad_arguments";
inline constexpr std::string_view kBadPlayers = "bad_players";
inline constexpr std::string_view kBadName = "bad_name";
inline constexpr std::string_view kNoSuchSeat = "no_such_seat";
// The game has moved on since the player looked.
inline constexpr std::string_view kStaleRevision = "stale_revision";
inline constexpr std::string_view kNotYourTurn = "not_your_turn";
// The referee plays that seat itself.
inline constexpr std::string_view kComputerSeat = "computer_seat";
// Only the referee may call a time-out.
inline constexpr std::string_view kNotAMove = "not_a_move";

}  // namespace cartes::error
