#include "local/save.h"
#include "rami/bots/bot.h"
#include "tables.h"

namespace cartes::rami {
namespace {

std::vector<int> turns_of_matches(const Table& table) {
  std::vector<int> turns;
  for (const UnfinishedMatch& match : table.unfinished_matches()) turns.push_back(match.view.as<View>().turn);
  return turns;
}

void begin_match(Table& table, int turns) {
  REQUIRE(table.deal({static_cast<std::uint64_t>(turns)}).ok());
  for (int turn = 0; turn < turns; ++turn) REQUIRE(table.play("timeout").ok());
}

TEST_CASE("five unfinished matches are kept, each whole, and a sixth replaces the least advanced") {
  Device device;
  for (const int turns : {7, 2, 9, 2, 4}) begin_match(device.table(kId), turns);
  REQUIRE(deal_daily(device.table(kId), 20'812).ok());
  device = reloaded(device);
  LocalTable& table = device.table(kId);
  CHECK(turns_of_matches(table) == std::vector{4, 2, 9, 2, 7});
  CHECK(table.unfinished_matches()[3].is_next_to_go);
  const Referee oldest = table.state().matches.back();
  begin_match(table, 1);
  CHECK(turns_of_matches(table) == std::vector{1, 4, 2, 9, 7});
  table.resume(4);
  CHECK((*table.referee() == oldest));
  table.forget(0);
  table.forget(9);
  CHECK(turns_of_matches(table) == std::vector{1, 4, 2, 9});
  CHECK(table.unfinished_day() == 20'812);
  CHECK(is_valid(table));
}

TEST_CASE("a finished match makes way for its replay, and the others go on waiting") {
  LocalTable table = rami_table();
  begin_match(table, 3);
  begin_match(table, kTurnLimit);
  CHECK(turns_of_matches(table) == std::vector{3});
  REQUIRE(table.deal_next({1}).ok());
  CHECK(turns_of_matches(table) == std::vector{0, 3});
  CHECK(rami_view(table, 0).sheet.rounds == 1);
}

TEST_CASE("a save holds five matches and a day's deal, each as long as a round gets") {
  Device device;
  LocalTable& table = device.table(kId);
  while (table.add_player(Level::Easy)) continue;
  for (int match = 0; match <= kKeptMatches; ++match) {
    REQUIRE((match < kKeptMatches ? table.deal({1}) : deal_daily(table, 20'812)).ok());
    // Everyone lays all that they can, short of going out, so each turn remembers a full table.
    while (table.turn() < kTurnLimit - 1) {
      REQUIRE(table.play("draw").ok());
      const Actions moves = decide(rami_view(table, round_at(table).player), Level::Greedy, 1);
      for (const Action& move : moves) {
        if (move.kind == ActionKind::Meld && position_of(round_at(table)).hand.size() > move.cards.size() + 1)
          play(table, move);
      }
      REQUIRE(table.play("timeout").ok());
    }
  }
  const std::string text = save::write(device, 1);
  CHECK(text.size() > 250'000);
  CHECK((save::read(text).device == device));
}

TEST_CASE("picking a face seats a duel, and the group that it replaces can come back") {
  LocalTable table = rami_table();
  table.rename_player(0, "Léa");
  table.add_player();
  table.rename_player(2, "Hugo");
  CHECK_FALSE(table.duel_level());
  table.seat_duel(Level::Easy);
  table.seat_duel(Level::Normal);
  CHECK(listed_names(seated(table.roster())) == "Léa, Gaston");
  CHECK(table.duel_level() == Level::Normal);
  table.take_earlier_group();
  CHECK(listed_names(seated(table.roster())) == "Léa, Marlène, Hugo");
  CHECK(is_valid(table));
}

}  // namespace
}  // namespace cartes::rami
