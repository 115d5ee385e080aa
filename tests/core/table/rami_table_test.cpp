#include "tables.h"

namespace cartes {
namespace {

using rami::ActionKind;

void stage(LocalTable& table, const char* first_hand, const char* second_hand) {
  const auto game =
      rami::set_up({.hands = {cards(first_hand), cards(second_hand)}, .phase = rami::Phase::Play});
  REQUIRE(
      table.deal_to_guests({{.name = "Léa"}, {.bot = Level::Expert}}, {1}, script_from(game.value())).ok());
}

TEST_CASE("Rami opens with one person against a beginner, and bots of one level differ") {
  CHECK(listed_names(seated(Device().table(rami::kId).roster())) == "Joueur 1, Pipo");
  LocalTable table = rami_table();
  CHECK(listed_names(seated(table.roster())) == "Joueur 1, Marlène");
  table.add_player(Level::Expert);
  for (const Level level : {Level::Normal, Level::Expert, Level::Expert}) table.add_player(level);
  CHECK(!table.add_player());
  table.rename_player(0, "gaston");
  table.deal({1});
  CHECK(listed_names(table.players()) == "gaston, Marlène, Colette, Odette, Armand, Honoré");
  CHECK(is_valid(table));
}

TEST_CASE("a Rami table keeps one person") {
  LocalTable table = rami_table();
  table.add_player(Level::Easy);
  CHECK(!table.set_bot(0, Level::Easy));
  CHECK(!remove_row(table, 0));
  CHECK(table.set_bot(1, std::nullopt));
  CHECK(remove_row(table, 0));
}

TEST_CASE("the clock runs for people only, is saved, and times the turn out") {
  LocalTable table = rami_table();
  switch_clock(table, true);
  table.deal({1});
  CHECK(table.tick(44'000).events.empty());
  table = reloaded(table);
  CHECK(rami_view(table, 0).clock_ms == 1000);
  CHECK(events_of<rami::Event>(table.tick(1000)).at(0).kind == rami::EventKind::TimedOut);
  CHECK(rami_view(table, 0).player == 1);
  CHECK(table.tick(99'000).events.empty());
  CHECK(rami_view(table, 0).clock_ms == rami::kTurnMs);
  CHECK(rami_view(table, 0).player == 1);

  switch_clock(table, false);
  table.deal({1});
  CHECK(table.tick(99'000).events.empty());
  CHECK(rami_view(table, 0).clock_ms == rami::kTurnMs);
}

TEST_CASE("a hand's own order survives a move, a reload and an undo") {
  LocalTable table = rami_table();
  stage(table, "9S 9D 9C 2H KD", "5S 5D");
  CHECK(!table.reorder_hand(0, cards("KD 9S")));
  CHECK(table.reorder_hand(0, cards("KD 9C 2H 9S 9D")));
  play(table, rami::Action{ActionKind::Meld, cards("9S 9D 9C")});
  table = reloaded(table);
  play(table, rami::Action{ActionKind::Undo});
  CHECK(rami_view(table, 0).hand == cards("KD 9C 2H 9S 9D"));
}

TEST_CASE("the Rami evening ranks by rounds won, then by fewest points") {
  LocalTable table = rami_table();
  stage(table, "2H", "AS JK");
  play(table, rami::Action{ActionKind::Discard, cards("2H")});
  CHECK(table.view().games == 1);
  stage(table, "2H 3H", "4S");
  for (const ActionKind kind : {ActionKind::Timeout, ActionKind::Take}) play(table, rami::Action{kind});
  while (table.is_unfinished()) play(table, rami::Action{ActionKind::Timeout});
  CHECK(table.view().games == 2);
  const auto standings = table.standings();
  CHECK(standings[0].person.totals == Totals{.games = 2, .points = 2, .wins = 2});
  CHECK(standings[1].person.name == "Marlène");
  CHECK(standings[1].person.totals == Totals{.games = 2, .points = 40});
  CHECK(standings[1].rank == 2);
}

}  // namespace
}  // namespace cartes
