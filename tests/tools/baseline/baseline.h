#pragma once

#include "rami/bots/bot.h"

// The `network` level of the console and the benchmarks. Players never download it.
namespace cartes::rami {

// A small network that knows no house rule. It is never trained again, so that Marlène's can be measured
// against it.
inline const Network& baseline_network() {
  constexpr int kHiddenUnits = 32;
  static constexpr std::array<std::int16_t, (kPureRunOuts - kThreePlayers + 3) * kHiddenUnits + 2> kSteps{
#include "baseline/weights.inc"
  };
  static const Network kBaseline = unpack_network(kSteps.data(), kHiddenUnits, kThreePlayers, kPureRunOuts);
  return kBaseline;
}

// `name` is a Level's, or "network".
inline std::optional<BotConfig> config_named(std::string_view name) {
  if (const std::optional<Level> level = parse_level(name)) return config_of(*level);
  if (name != "network") return std::nullopt;
  return Style{.network = &baseline_network(),
               .point_cost = 0.018F,
               .may_hold_melds = true,
               .sampled_draws = kCardCount};
}

}  // namespace cartes::rami
