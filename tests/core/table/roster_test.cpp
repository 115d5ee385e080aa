#include "people/names.h"
#include "table/after_a_game.h"

namespace cartes {
namespace {

void add_row(LocalTable& table, const char* name) {
  REQUIRE(table.add_player());
  table.rename_player(static_cast<int>(table.roster().size()) - 1, name);
}

TEST_CASE("a player keeps their total") {
  LocalTable table = after_a_game();
  SUBCASE("when the list is reordered and others come and go") {
    table.move_player(2, 0);
    remove_row(table, 2);
    add_row(table, "Hugo");
    CHECK(next_table(table) == "Zoé=3, Léa=1, Hugo=0");
    CHECK(table.standings()[1].person.name == "Malik");
  }
  SUBCASE("when renamed or left unnamed") {
    table.rename_player(0, "Léa B.");
    table.rename_player(1, "");
    CHECK(next_table(table) == "Léa B.=1, Joueur 2=2, Zoé=3");
  }
  SUBCASE("when two names are retyped to swap seats, with « Ne boit pas »") {
    table.set_abstains(0, true);
    table.rename_player(0, "zoe");
    table.rename_player(2, "Léa");
    CHECK(!table.open_renaming());
    CHECK(next_table(table) == "zoe=3, Malik=2, Léa=1");
    CHECK(!on_water_break(sec_view(table), 0));
    CHECK(on_water_break(sec_view(table), 2));
  }
  SUBCASE("when their name moves to a new row, and a newcomer takes theirs") {
    table.rename_player(0, "Hugo");
    add_row(table, "Léa");
    CHECK(!table.open_renaming());
    CHECK(next_table(table) == "Hugo=0, Malik=2, Zoé=3, Léa=1");
  }
  SUBCASE("when removed and typed in again, games later") {
    remove_row(table, 0);
    next_table(table);
    add_row(table, "  LE\u0301A ");
    CHECK(next_table(table) == "Malik=2, Zoé=3, LE\u0301A=1");
  }
  SUBCASE("when renamed, removed and typed in under the new name") {
    table.rename_player(2, "Zozo");
    remove_row(table, 2);
    add_row(table, "zozo");
    CHECK(next_table(table) == "Léa=1, Malik=2, zozo=3");
  }
  SUBCASE("when typed in again over someone else's name") {
    remove_row(table, 2);
    table.rename_player(0, "zoe");
    CHECK(next_table(table) == "zoe=3, Malik=2");
  }
  SUBCASE("when a twin sits down before them") {
    add_row(table, "Zoé");
    table.move_player(3, 0);
    CHECK(next_table(table) == "Zoé 2=0, Léa=1, Malik=2, Zoé=3");
  }
  SUBCASE("through a quick game, which leaves a named roster alone") {
    const Roster roster = table.roster();
    REQUIRE(table.deal_unnamed(sec::kQuickPlayers, {1}).ok());
    CHECK(table.players()[3].name == "Joueur 4");
    CHECK(table.players()[3].emoji == kEmoji[3]);
    CHECK(table.roster() == roster);
    CHECK(next_table(table) == "Léa=1, Malik=2, Zoé=3");
  }
}

TEST_CASE("a new name typed over a total is asked about") {
  LocalTable table = after_a_game();
  table.rename_player(2, "Hugo");
  const Renaming renaming = table.open_renaming().value();
  CHECK(renaming.seat == 2);
  CHECK(renaming.before.name == "Zoé");
  SUBCASE("the same person keeps it") {
    REQUIRE(table.answer_renaming(true));
    CHECK(!table.open_renaming());
    CHECK(next_table(table) == "Léa=1, Malik=2, Hugo=3");
  }
  SUBCASE("a newcomer leaves it to its owner") {
    REQUIRE(table.answer_renaming(false));
    CHECK(!table.open_renaming());
    add_row(table, "Zoé");
    CHECK(next_table(table) == "Léa=1, Malik=2, Hugo=0, Zoé=3");
  }
}

TEST_CASE("twins keep their names when they move, before any game") {
  LocalTable table = sec_table();
  table.rename_player(0, "Léa");
  table.rename_player(1, "Léa");
  table.move_player(1, 0);
  CHECK(next_table(table) == "Léa 2=0, Léa=0, Joueur 3=0");
}

TEST_CASE("any edit but the limit and « Ne boit pas » leaves the game under way alone") {
  LocalTable table = after_a_game();
  table.deal({1});
  const Referee match = *table.referee();
  remove_row(table, 0);
  table.rename_player(0, "Autre");
  set_options(table, {.progressive = true, .sober = true});
  CHECK(*table.referee() == match);
  table.new_evening();
  Random random{1};
  while (table.is_unfinished()) REQUIRE(play(table, legal_move(sec_view(table), random)).ok());
  CHECK(is_valid(table));
}

TEST_CASE("a roster has 2 to 12 players with their own emoji, and the dealer follows their seat") {
  LocalTable table = sec_table();
  while (table.add_player()) continue;
  CHECK(table.roster().size() == 12);
  CHECK(table.set_emoji(0, kEmoji[7]));
  CHECK(table.roster()[7].emoji == kEmoji[0]);
  CHECK(!table.set_emoji(0, "x"));
  CHECK(!table.rename_player(12, "x"));
  table.set_dealer(3);
  table.move_player(3, 5);
  CHECK(dealer_of(table.roster()) == 5);
  remove_row(table, 5);
  CHECK(dealer_of(table.roster()) == 0);
  while (remove_row(table, 0)) continue;
  CHECK(table.roster().size() == 2);
}

TEST_CASE("carte blanche is unlocked for one game, from its first answer") {
  LocalTable table = sec_table();
  CHECK(!set_options(table, {.carte_blanche = true}));
  unlock_carte_blanche(table);
  table.deal({1});
  table.deal({2});
  CHECK(sec_view(table).options.carte_blanche);
  play(table, sec::Action::guess(sec::Choice::Red));
  CHECK(!sec_options(table).is_unlocked);
  CHECK(sec::replay_loses_carte_blanche(table.view()));
  unlock_carte_blanche(table);
  table.replay({2});
  CHECK(sec_view(table).options.carte_blanche);
  play(table, sec::Action::guess(sec::Choice::Red));
  table.replay({3});
  CHECK(!sec_view(table).options.carte_blanche);
}

TEST_CASE("an evening remembers a bounded number of people") {
  LocalTable table = sec_table();
  for (int game = 0; game < 60; ++game) {
    table.deal_to_guests({{.name = "a" + std::to_string(game)}, {.name = "b" + std::to_string(game)}}, {1});
    play(table, sec::Action::guess(sec::Choice::Red));
  }
  CHECK(table.standings().size() == kMaxPeople);
  CHECK(is_valid(table));
}

}  // namespace
}  // namespace cartes
