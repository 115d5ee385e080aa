#include "rami/bots/bot.h"

namespace cartes::rami {
namespace {

constexpr std::array<std::string_view, 6> kNames{"greedy", "easy", "normal", "expert", "beginner", "network"};

// Lays what it sees at once. It overlooks some melds of the table and some discards, and likes high cards.
Style beginner() {
  Style style{.lapse_percent = 100, .missed_meld_percent = 75, .missed_discard_percent = 75};
  style.weights[kLoose] = -6;
  style.weights[kPaired] = 0.25F;
  style.weights[kLoosePoints] = 0.5F;
  style.weights[kCanOpen] = 2;
  return style;
}

// Keeps the cards that unseen ones would help most, and avoids discarding a card that fits the table.
// It has the beginner's lapses, half as often.
Style easy() {
  Style style{.lapse_percent = 100, .missed_meld_percent = 40, .missed_discard_percent = 40};
  style.weights[kLoose] = -6;
  style.weights[kLooseTwo] = -1;
  style.weights[kProgress] = 3;
  style.weights[kWinningOuts] = 2;
  style.weights[kPairOuts] = 1;
  style.weights[kSpareJokers] = 1.5F;
  style.weights[kHandPoints] = -0.5F;
  style.weights[kFeedsTable] = -1;
  style.weights[kOpeningShortfall] = -3;
  style.weights[kLacksPureRun] = -3;
  style.weights[kPureRunOuts] = 1;
  style.weights[kOpeningOuts] = 0.5F;
  return style;
}

// Marlène's judgement, on fewer choices and with no look ahead.
Style normal() { return {.network = &marlene_network(), .point_cost = 0.006F, .imagined_draws = 24}; }

}  // namespace

Style style_of(Level level) {
  switch (level) {
    case Level::Greedy: return {.plans = false};
    case Level::Easy: return easy();
    case Level::Normal: return normal();
    case Level::Beginner: return beginner();
    case Level::Network:
      return {
          .network = &yardstick_network(), .point_cost = 0.018F, .holds = true, .imagined_draws = kCardCount};
    case Level::Expert: break;
  }
  return {.network = &marlene_network(),
          .point_cost = 0.001F,
          .holds = true,
          .imagined_draws = kCardCount,
          .samples = 16,
          .minds_the_match = true};
}

float match_point_cost(const Rules& rules, int players) {
  if (players > kMinPlayers || !rules.has_opening()) return 0.015F;
  // A lone rival who must open is often caught with a full hand, so going out first saves points too.
  return rules.opening > 51 ? 0.004F : 0.001F;
}

std::string_view name_of(Level level) { return kNames[static_cast<int>(level)]; }

std::optional<Level> parse_level(std::string_view name) {
  const auto found = std::ranges::find(kNames, name);
  if (found == kNames.end()) return std::nullopt;
  return static_cast<Level>(found - kNames.begin());
}

}  // namespace cartes::rami
