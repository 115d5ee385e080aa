#include "rami/bots/bot.h"

namespace cartes::rami {
namespace {

constexpr std::array<std::string_view, 5> kLevelNames{"beginner", "easy", "normal", "expert", "greedy"};

// The beginner lays melds at once, overlooks some melds of the table and some discards, and keeps high cards.
BotConfig beginner() {
  BotConfig config{.missed_swap_percent = 100, .missed_meld_percent = 75, .missed_discard_percent = 75};
  config.weights[kLoose] = -6;
  config.weights[kPaired] = 0.25F;
  config.weights[kLoosePoints] = 0.5F;
  config.weights[kCanOpen] = 2;
  return config;
}

// The easy bot keeps the cards with the most outs, and avoids discarding a card that fits the table. It makes
// the beginner's mistakes about half as often.
BotConfig easy() {
  BotConfig config{.missed_swap_percent = 100, .missed_meld_percent = 40, .missed_discard_percent = 40};
  config.weights[kLoose] = -6;
  config.weights[kLooseTwo] = -1;
  config.weights[kProgress] = 3;
  config.weights[kWinningOuts] = 2;
  config.weights[kPairOuts] = 1;
  config.weights[kSpareJokers] = 1.5F;
  config.weights[kHandPoints] = -0.5F;
  config.weights[kFeedsTable] = -1;
  config.weights[kOpeningShortfall] = -3;
  config.weights[kLacksPureRun] = -3;
  config.weights[kPureRunOuts] = 1;
  config.weights[kOpeningOuts] = 0.5F;
  return config;
}

// The normal bot uses Marlène's network, but never holds a meld back and runs no rollouts.
BotConfig normal() { return {.network = &marlene_network(), .point_cost = 0.006F, .sampled_draws = 24}; }

}  // namespace

BotConfig config_of(Level level) {
  switch (level) {
    case Level::Beginner: return beginner();
    case Level::Easy: return easy();
    case Level::Normal: return normal();
    case Level::Greedy: return {.uses_planner = false};
    case Level::Expert: break;
  }
  return {.network = &marlene_network(),
          .point_cost = 0.001F,
          .may_hold_melds = true,
          .sampled_draws = kCardCount,
          .rollout_deals = 16,
          .uses_match_cost = true};
}

float match_point_cost(const Rules& rules, int players) {
  if (players > kMinPlayers || !rules.has_opening()) return 0.015F;
  // A lone opponent who must open is often caught with a full hand, so going out first saves points too.
  return rules.opening > 51 ? 0.004F : 0.001F;
}

std::string_view name_of(Level level) { return kLevelNames[static_cast<int>(level)]; }

std::optional<Level> parse_level(std::string_view name) {
  const auto found = std::ranges::find(kLevelNames, name);
  if (found == kLevelNames.end()) return std::nullopt;
  return static_cast<Level>(found - kLevelNames.begin());
}

}  // namespace cartes::rami
