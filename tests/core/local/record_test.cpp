#include <set>

#include "rami/bots/bot.h"
#include "tables.h"

namespace cartes::rami {
namespace {

constexpr Day kDay = 20'812;

LocalTable& table_on(Device& device) { return device.table(kId); }
const Record& record_on(Device& device) { return table_on(device).record.as<Record>(); }

void start(Device& device, std::uint64_t seed) {
  REQUIRE(device.play(kId, 0, [&](Table& table) { return table.deal({seed}); }).ok());
}

void replay(Device& device, std::uint64_t seed) {
  REQUIRE(device.play(kId, 0, [&](Table& table) { return table.replay({seed}); }).ok());
}

void start_daily(Device& device, Day day, Seconds now = 0) {
  REQUIRE(device.play(kId, now, [&](Table& table) { return deal_daily(table, day); }).ok());
}

void act(Device& device, const Action& move) {
  REQUIRE(device.play(kId, 0, [&](Table& table) { return play(table, move); }).ok());
}

// The person plays as the normal level does. True if they won.
bool play_out(Device& device) {
  const Table& table = table_on(device);
  while (table.is_playing()) {
    const int seat = round_at(table).player;
    const Level level = table.players()[seat].bot ? Level::Beginner : Level::Normal;
    const View view = rami_view(table, seat);
    for (const Action& move : decide(view, level, decision_seed(view, table.referee()->bot_seed)))
      act(device, move);
  }
  return rami_view(table, 0).winners == std::vector{0};
}

TEST_CASE("a newcomer is coached for one untimed round against the beginner, and moves up after three wins") {
  Device device;
  const auto suggested = [&] { return suggested_level(table_on(device).roster(), record_on(device)); };
  start(device, 1);
  CHECK(device.settings.coach);
  CHECK_FALSE(table_on(device).view().is_timed);
  int rounds = 0;
  for (int wins = 0; wins < kWinsToMoveUp; replay(device, ++rounds + 1)) {
    CHECK_FALSE(suggested());
    wins += play_out(device) ? 1 : 0;
    CHECK_FALSE(device.settings.coach);
  }
  device.new_evening();
  device = reloaded(device);
  CHECK(record_on(device).levels[0].rounds == rounds);
  CHECK(record_on(device).levels[0].wins == kWinsToMoveUp);
  raise_strongest(table_on(device), suggested().value());
  CHECK(table_on(device).roster()[1].bot == Level::Easy);
}

TEST_CASE("the record keeps streaks, the quickest finish and matches") {
  const auto round = [](const char* setup, const char* move) {
    Game game = game_from(std::string("phase=play match=rounds:1 ") + setup);
    REQUIRE(apply(game, rami_move(move)).ok());
    return game;
  };
  const Game won = round("hands=5H/9S", "discard 5H");
  Record record;
  for (const int seat : {0, 0, 1, 0}) note_round(record, view_of(won, seat), Level::Expert);
  CHECK(record.levels[3] == LevelRecord{4, 3, 4, 3, 1, 2, 1, 0, 0, 0, {{0, "WWLW"}}});
}

TEST_CASE("a round between people is no part of the record") {
  Device device;
  table_on(device).set_bot(1, std::nullopt);
  start(device, 1);
  play_out(device);
  CHECK(record_on(device) == Record());
}

TEST_CASE("the day's deal is the same whatever the roster and rules, and its first result stands") {
  Device plain = device_with(rami_table());
  Device device;
  LocalTable& table = table_on(device);
  table.add_player();
  choose_rules(table, rules_of(Preset::SeventyOne));
  start_daily(plain, kDay, 5);
  start_daily(device, kDay, 900);
  CHECK(round_at(table) == round_at(table_on(plain)));
  CHECK(table.referee()->bot_seed == table_on(plain).referee()->bot_seed);
  CHECK(table.players()[1].bot == table_on(plain).players()[1].bot);
  CHECK(deal(2, 0, daily_seed(kDay + 1)) != round_at(table_on(plain)));

  play_out(device);
  const DailyResult first = record_on(device).dailies.at(0);
  start_daily(device, kDay);
  act(device, {ActionKind::Timeout});
  play_out(device);
  CHECK(record_on(device).dailies == std::vector{first});
  start_daily(device, kDay + 1);
  play_out(device);
  CHECK(daily_streak(record_on(device), kDay + 1) == 2);
  CHECK((reloaded(device) == device));
  replay(device, 1);
  CHECK(table.players().size() == 3);
  CHECK_FALSE(table.is_daily());
}

TEST_CASE("a match and the day's deal each wait for the other, through a save and a new evening") {
  Device device = device_with(rami_table());
  table_on(device).add_player();
  start(device, 1);
  act(device, {ActionKind::Draw});
  const Referee match = *table_on(device).referee();
  start_daily(device, kDay);
  act(device, {ActionKind::Take});
  const Referee daily = *table_on(device).referee();
  CHECK(table_on(device).is_unfinished());
  CHECK(table_on(device).view().unfinished_match_timed == true);
  remove_row(table_on(device), 2);
  device.new_evening();
  device = reloaded(device);

  LocalTable& table = table_on(device);
  const Revision seen = table.revision();
  table.turn_to(false);
  CHECK((*table.referee() == match));
  CHECK(table.revision() > seen);
  start(device, 2);
  table.forget(1);
  CHECK(table.unfinished_day() == kDay);
  play_out(device);
  CHECK_FALSE(table.is_unfinished());
  CHECK(device.resumable() == &table);

  table.turn_to(true);
  CHECK((*table.referee() == daily));
  play_out(device);
  CHECK(device.resumable() == nullptr);
  replay(device, 3);
  CHECK(rami_view(table, 0).sheet.rounds == 1);
  CHECK(table.state().matches.size() == 1);
}

TEST_CASE("a win after advice is marked, and so is the match, through a save") {
  Device device;
  LocalTable& table = table_on(device);
  choose_rules(table, *parse_rules("match=rounds:2"));
  int marked_matches = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const LevelRecord before = record_on(device).levels[0];
    start(device, seed);
    table_on(device).note_advice();
    device = reloaded(device);
    const bool first = play_out(device);
    REQUIRE(device.play(kId, 0, [&](Table& same) { return same.deal_next({seed}); }).ok());
    const bool second = play_out(device);
    const LevelRecord& after = record_on(device).levels[0];
    CHECK(results_of(after) == results_of(before) + (first ? "A" : "L") + (second ? "W" : "L"));
    CHECK(after.advised_wins == before.advised_wins + (first ? 1 : 0));
    CHECK(after.advised_match_wins == after.match_wins);
    marked_matches = after.advised_match_wins;
  }
  CHECK(marked_matches > 0);
}

TEST_CASE("the curve follows the last ten rounds, and keeps the latest results with their dates") {
  CHECK(form_curve("LWA") == std::vector{0, 50, 66});
  CHECK(form_curve("LLLLLLLLLLWWWWWWWWWW").back() == 100);
  Game won = game_from("phase=play hands=5H/9S");
  REQUIRE(apply(won, rami_move("discard 5H")).ok());
  Record record;
  for (int round = 0; round < kResultsKept + 15; ++round)
    note_round(record, view_of(won, round % 2), Level::Easy, {}, round / 10 * kEveningGap);
  CHECK(results_of(record.levels[1]).size() == kResultsKept);
  CHECK(record.levels[1].sittings.front() == Sitting{kEveningGap, "LWLWL"});
  CHECK(is_valid(record));
}

TEST_CASE("a puzzle that had a hint stays marked until it is solved again without one") {
  Record record;
  note_hint(record, 3);
  note_solved(record, 3);
  note_solved(record, 4);
  note_hint(record, 4);
  note_solved(record, 3, true);
  CHECK(record.hinted == std::vector{3});
  note_solved(record, 3);
  CHECK(record.hinted.empty());
  CHECK(record.solved == std::vector{3, 4});
}

TEST_CASE("the day's deal is one round under any preset, each with its own cards, and counts once") {
  std::set<Cards> hands;
  for (const Preset preset : kPresets) {
    Device device;
    REQUIRE(device.play(kId, 0, [&](Table& table) { return deal_daily(table, kDay, preset); }).ok());
    CHECK(preset_of(round_at(table_on(device)).rules) == preset);
    CHECK(hands.insert(round_at(table_on(device)).seats[1].hand).second);
    play_out(device);
    CHECK(table_on(device).stage() == Stage::Over);
    start_daily(device, kDay);
    play_out(device);
    device = reloaded(device);
    REQUIRE(record_on(device).dailies.size() == 1);
    CHECK(record_on(device).dailies[0].preset == preset);
  }
}

TEST_CASE("a bonus takes every total below zero, and they are saved") {
  Device device;
  Roster guests{{.name = "Léa"}, {.bot = Level::Easy}};
  REQUIRE(table_on(device)
              .deal_to_guests(guests, {1}, script_from(game_from("bonus=50 phase=play hands=5H/9S")))
              .ok());
  act(device, rami_move("discard 5H"));
  device = reloaded(device);
  CHECK(table_on(device).standings().front().person.totals.points == -50);
}

}  // namespace
}  // namespace cartes::rami
