#include "rami/assist/replay.h"

#include <doctest/doctest.h>

#include <map>

#include "rami/bots/bot.h"

namespace cartes::rami {
namespace {

Action idle_move(const Game& game) {
  if (game.phase == Phase::Draw) return {ActionKind::Draw};
  return {ActionKind::Discard, {*std::ranges::find(game.seats[game.player].hand, false, &Card::is_joker)}};
}

void check_same_table(const View& shown, const View& real) {
  CHECK(std::tuple(shown.player, shown.turn, shown.phase, shown.stock) ==
        std::tuple(real.player, real.turn, real.phase, real.stock));
  CHECK(shown.hand == real.hand);
  CHECK(shown.highest_opening == real.highest_opening);
  if (real.rules.raise)
    CHECK(std::tie(shown.seats, shown.opening_melds) == std::tie(real.seats, real.opening_melds));
  CHECK(shown.sheet == real.sheet);
  CHECK(shown.winners == real.winners);
  for (std::size_t seat = 0; seat < real.seats.size(); ++seat)
    CHECK(shown.seats[seat].cards == real.seats[seat].cards);
  REQUIRE(shown.discard.empty() == real.discard.empty());
  if (!real.discard.empty()) CHECK(shown.discard.back() == real.discard.back());
  REQUIRE(shown.table.size() == real.table.size());
  for (std::size_t meld = 0; meld < real.table.size(); ++meld) {
    CHECK(std::ranges::is_permutation(shown.table[meld], real.table[meld]));
    CHECK_FALSE(check_meld(shown.table[meld]));
  }
}

TEST_CASE("replay: each step is the table as it really stood") {
  std::map<EventKind, int> replayed;
  for (std::uint64_t seed = 1; seed <= 22; ++seed) {
    INFO("seed ", seed);
    Rules rules = seed % 2 == 0 ? rules_of(Preset::FiftyOne) : Rules{};
    const bool has_table_rules = seed > 16;
    rules.extra_card = rules.raise = has_table_rules;
    Game game = deal(has_table_rules ? kMaxPlayers : 4, 1, seed, rules);
    // By the length of their history.
    std::map<std::size_t, View> real{{0, view_of(game, 0)}};
    while (game.phase != Phase::Over) {
      const Actions chosen = decide(view_of(game, game.player), Level::Normal, seed);
      // Players who lay nothing for a while run through the stock.
      const bool dawdles = seed % 4 == 1 && game.turn < 60;
      for (const Action& move : dawdles ? std::vector{idle_move(game)} : chosen) {
        REQUIRE(apply(game, move).ok());
        real[game.history.size()] = view_of(game, 0);
      }
      if (game.phase != Phase::Over && (game.player != 0 || game.phase != Phase::Draw)) continue;
      const std::vector<ReplayStep> steps = replay_of(view_of(game, 0));
      REQUIRE(steps.empty() == (game.history.back().seat == 0));
      if (steps.empty()) continue;
      CHECK(steps.front().view.player == 1);
      CHECK(steps.back().view == view_of(game, 0));
      for (const ReplayStep& step : steps) {
        for (const Event& event : step.events) ++replayed[event.kind];
        // A reshuffle and its draw are one move, with no view in between.
        if (real.contains(step.view.history.size()))
          check_same_table(step.view, real.at(step.view.history.size()));
      }
    }
  }
  using enum EventKind;
  for (const EventKind kind :
       {Reshuffled, Drew, Took, Melded, Extended, Swapped, Discarded, TurnStarted, RoundEnded})
    CHECK_MESSAGE(replayed[kind] > 0, static_cast<int>(kind));
}

TEST_CASE("replay: what the screen has shown already is left out") {
  Game game = deal(3, 1, 1);
  REQUIRE(apply(game, {ActionKind::Take}).ok());
  REQUIRE(apply(game, {ActionKind::Timeout}).ok());
  const std::size_t known = game.history.size();
  CHECK(replay_of(view_of(game, 0), known).empty());
  REQUIRE(apply(game, {ActionKind::Draw}).ok());
  CHECK(replay_of(view_of(game, 0), known).size() == 2);
}

}  // namespace
}  // namespace cartes::rami
