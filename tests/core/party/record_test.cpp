#include <doctest/doctest.h>

#include "party/rami_choices.h"
#include "referee/tables.h"
#include "save/save.h"

namespace cartes {
namespace {

using Level;

constexpr GameKind kRami = GameKind::Rami;
constexpr Day kDay = 20'812;

// The person plays as the normal level does. True if they won.
bool play_out(Party& party) {
  while (party.is_in_play(kRami)) {
    const int seat = party.state().rami->game.player;
    const Level level = party.players(kRami)[seat].bot ? Level::Beginner : Level::Normal;
    for (const rami::Action& move : decide(party.rami_view(seat), level, party.bot_seed()))
      REQUIRE(party.act(move, 0).ok());
  }
  return party.rami_view(0).winners == std::vector{0};
}

TEST_CASE("a newcomer is coached for one untimed round against the beginner, and moves up after three wins") {
  Party party = Party::for_newcomer();
  party.start_rami(1, 0);
  CHECK(party.settings().coach);
  CHECK_FALSE(party.is_rami_timed());
  int rounds = 0;
  for (int wins = 0; wins < kWinsToMoveUp; party.replay_rami(++rounds + 1, 0)) {
    CHECK_FALSE(party.suggested_level());
    wins += play_out(party) ? 1 : 0;
    CHECK_FALSE(party.settings().coach);
  }
  party.new_evening();
  party = save::read(save::write(party, 1)).party;
  CHECK(party.record().levels[0].rounds == rounds);
  CHECK(party.record().levels[0].wins == kWinsToMoveUp);
  party.take_suggested_level();
  CHECK(party.roster(kRami)[1].bot == Level::Easy);
}

TEST_CASE("the record keeps streaks, the quickest finish and matches") {
  const auto round = [](const char* setup, const char* move) {
    rami::Game game = rami::game_from(std::string("phase=play match=rounds:1 ") + setup);
    REQUIRE(apply(game, rami_move(move)).ok());
    return game;
  };
  const rami::Game won = round("hands=5H/9S", "discard 5H");
  Record record;
  for (const int seat : {0, 0, 1, 0}) note_round(record, won, seat, Level::Expert);
  CHECK(record.levels[3] == LevelRecord{4, 3, 4, 3, 1, 2, 1, 0});
}

TEST_CASE("a round between people is no part of the record") {
  Party party;
  party.set_bot(1, std::nullopt);
  party.start_rami(1, 0);
  play_out(party);
  CHECK(party.record() == Record());
}

TEST_CASE("the day's deal is the same whatever the roster and rules, and its first result stands") {
  Party plain;
  Party party = Party::for_newcomer();
  party.add_player(kRami);
  choose_rules(party, rules_of(rami::Preset::SeventyOne));
  plain.start_daily(kDay, 5);
  party.start_daily(kDay, 900);
  CHECK(party.state().rami->game == plain.state().rami->game);
  CHECK(party.bot_seed() == plain.bot_seed());
  CHECK(party.players(kRami)[1].bot == plain.players(kRami)[1].bot);
  CHECK(rami::deal(2, 0, daily_seed(kDay + 1)) != plain.state().rami->game);

  play_out(party);
  const DailyResult first = party.record().dailies.at(0);
  party.start_daily(kDay, 0);
  party.act({rami::ActionKind::Timeout}, 0);
  play_out(party);
  CHECK(party.record().dailies == std::vector{first});
  party.start_daily(kDay + 1, 0);
  play_out(party);
  CHECK(daily_streak(party.record(), kDay + 1) == 2);
  CHECK(save::read(save::write(party, 1)).party == party);
  party.replay_rami(1, 0);
  CHECK(party.players(kRami).size() == 3);
  CHECK_FALSE(party.rami_day());
}

TEST_CASE("a match and the day's deal each wait for the other, through a save and a new evening") {
  Party party;
  party.add_player(kRami);
  party.start_rami(1, 0);
  REQUIRE(party.act({rami::ActionKind::Draw}, 0).ok());
  const RamiTable match = party.state().rami.value();
  party.start_daily(kDay, 0);
  REQUIRE(party.act({rami::ActionKind::Take}, 0).ok());
  const RamiTable daily = party.state().rami.value();
  CHECK(party.is_unfinished(kRami));
  CHECK(party.is_rami_timed());
  party.remove_player(kRami, 2);
  party.new_evening();
  const save::Loaded loaded = save::read(save::write(party, 1));
  REQUIRE(loaded.status == save::Status::Valid);
  party = loaded.party;

  const Revision seen = party.state().rami->revision;
  party.turn_to(RamiGame::Match);
  CHECK(party.state().rami.value() == match);
  CHECK(party.state().rami->revision > seen);
  party.start_rami(2, 0);
  CHECK(party.unfinished_daily() == kDay);
  play_out(party);
  CHECK_FALSE(party.is_unfinished(kRami));
  CHECK(party.resumable() == kRami);

  party.turn_to(RamiGame::Daily);
  CHECK(party.state().rami.value() == daily);
  play_out(party);
  CHECK_FALSE(party.resumable());
  party.replay_rami(3, 0);
  CHECK(party.rami_view(0).sheet.rounds == 1);
  CHECK_FALSE(party.state().rami_aside);
}

TEST_CASE("a link says when its computer player is thinking, and no move comes meanwhile") {
  Party party = party_at("hands=5H,2C/9S,4D,KH,2S phase=play discard=7C", {std::nullopt, Level::Expert});
  const auto link = party.join_rami([] { return Seconds{0}; });
  CHECK_FALSE(link->is_thinking());
  link->send(rami_move("discard 5H"));
  link->receive();
  int slices = 0;
  for (; link->is_thinking(); ++slices) {
    link->pass_time(Computers::kPauseMs);
    REQUIRE_FALSE(link->receive());
  }
  CHECK(slices > 1);
  link->pass_time(0);
  CHECK(link->receive());
}

TEST_CASE("the computers' pace shortens their pauses, and leaves a person's clock alone") {
  Party party = party_at("hands=5H,2C/9S,4D phase=play", {std::nullopt, Level::Easy});
  party.set_settings({.pace = Pace::Brisk});
  const auto link = party.join_rami([] { return Seconds{0}; });
  CHECK(link->pass_time(1000) == rami::kTurnMs - 1000);
  link->send(rami_move("discard 5H"));
  link->receive();
  CHECK(link->pass_time(0) == Computers::kPauseMs / 2);
}

}  // namespace
}  // namespace cartes
