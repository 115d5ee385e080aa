#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mise_a_sec/options.h"
#include "rami/rules/round.h"

namespace cartes {

enum class GameKind : std::uint8_t { Sec, Rami };

struct GameFacts {
  GameKind kind;
  std::string_view id;  // In addresses, embed events and the console.
  int min_players;
  int max_players;
  bool has_computers;
};

// In the order of GameKind.
inline constexpr std::array kGames{
    GameFacts{GameKind::Sec, "sec", sec::kMinPlayers, sec::kMaxPlayers, false},
    GameFacts{GameKind::Rami, "rami", rami::kMinPlayers, rami::kMaxPlayers, true},
};

constexpr const GameFacts& facts_of(GameKind kind) { return kGames[static_cast<int>(kind)]; }
constexpr int min_players(GameKind kind) { return facts_of(kind).min_players; }
constexpr int max_players(GameKind kind) { return facts_of(kind).max_players; }

}  // namespace cartes
