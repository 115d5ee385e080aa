#include "rami/bots/bot.h"
#include "tables.h"
#include "update_text.h"

namespace cartes {
namespace {

rami::Rules rules(std::string_view text) { return rami::parse_rules(text).value(); }

void play_out(LocalTable& table) {
  while (table.is_playing()) {
    for (const rami::Action& move : decide(rami_view(table, round_at(table).player), Level::Greedy, 1))
      REQUIRE(play(table, move).ok());
  }
}

TEST_CASE("rules read back as they are written, and a wrong value is refused") {
  Random random{1};
  for (int trial = 0; trial < 50; ++trial) {
    const rami::Rules some = rami::random_rules(random);
    REQUIRE(rami::parse_rules(to_text(some)) == some);
  }
  for (const char* text :
       {"opening=50", "pure=1", "match=rounds:0", "match=points:", "match=rounds:100", "51"})
    CHECK_FALSE(rami::parse_rules(text));
}

TEST_CASE("a match's goal steps through the usual ones, and stops at its ends") {
  CHECK(with_end({}, rami::MatchEnd::Rounds) == rules("match=rounds:5"));
  CHECK(with_end(rules("rules=51"), rami::MatchEnd::Points).goal == 501);
  CHECK(with_next_goal(rules("rules=51"), 1).goal == 700);
  CHECK(with_next_goal(rules("match=points:100"), -1).goal == 100);
  CHECK(with_next_goal(rules("match=rounds:1"), -1).goal == 1);
}

TEST_CASE("a match keeps its players and rules, outlives the evening, and ends with its lowest total") {
  LocalTable table = rami_table();
  REQUIRE(choose_rules(table, rules("rules=51 match=rounds:2")));
  table.deal({1});
  CHECK(table.deal_next_round({2}).error == name_of(rami::Refusal::RoundUnderWay));
  play_out(table);
  const std::vector<int> first = scores(round_at(table));
  CHECK(device_with(table).resumable() != nullptr);

  table.add_player();
  choose_rules(table, {});
  Device later = reloaded(device_with(table));
  REQUIRE(later.play(rami::kId, 5 * kEveningGap, [](Table& same) { return same.deal_next_round({2}); }).ok());
  table = later.table(rami::kId);
  CHECK(table.people().games == 0);
  CHECK(round_at(table).rules.opening == 51);
  CHECK(round_at(table).player == 1);
  play_out(table);
  const rami::View end = rami_view(table, 0);
  CHECK(end.sheet.rows == std::vector{first, scores(round_at(table))});
  CHECK(end.sheet.total(match_winners(end).at(0)) == std::ranges::min(end.sheet.totals));
  CHECK(table.deal_next_round({3}).error == name_of(rami::Refusal::MatchOver));
  CHECK(device_with(table).resumable() == nullptr);

  table.replay({3});
  CHECK(round_at(table).seats.size() == 3);
  CHECK(round_of(rami_view(table, 0)) == 1);
}

TEST_CASE("a match with no end keeps its sheet until its players or rules change") {
  LocalTable table = rami_table();
  table.deal({1});
  play_out(table);
  CHECK_FALSE(table.is_unfinished());
  int expected = 1;
  SUBCASE("the same") { expected = 2; }
  SUBCASE("other rules") { choose_rules(table, rules("jokers=4")); }
  SUBCASE("another opponent") { table.set_bot(1, Level::Beginner); }
  table.replay({2});
  CHECK(round_of(rami_view(table, 0)) == expected);
}

TEST_CASE("the clock's length is a rule, and is remembered while the clock is off") {
  LocalTable table = rami_table();
  choose_rules(table, rules("clock=90"));
  choose_rules(table, rules("clock=0"));
  CHECK(rami::next_rules(table.view()).clock == 0);
  switch_clock(table, true);
  table.deal({1});
  CHECK(table.tick(89'999).events.empty());
  CHECK_FALSE(table.tick(1).events.empty());
}

TEST_CASE("under any rules, every state passes through a save and the wire") {
  Random random{4};
  for (int seed = 1; seed <= 8; ++seed) {
    const rami::Rules some =
        seed % 2 == 0 ? rami::random_rules(random) : rules("rules=51 opening=30 pure=off");
    INFO(to_text(some));
    LocalTable table = table_at(rami::deal(2 + seed % 3, 0, seed, some));
    for (int step = 0; step < 60 && table.is_playing(); ++step) {
      const int seat = round_at(table).player;
      const auto events = play(table, legal_move(rami_view(table, seat), random)).events;
      REQUIRE(reloaded(table) == table);
      const Update update = table.update_for(seat, events);
      REQUIRE(read_update(rami_game(), write_update(rami_game(), update)) == update);
    }
  }
}

}  // namespace
}  // namespace cartes
