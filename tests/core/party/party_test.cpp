#include "party/party.h"

#include <doctest/doctest.h>

#include "party/random_moves.h"
#include "people/names.h"

namespace cartes {
namespace {

constexpr GameKind kSec = GameKind::Sec;
constexpr Seconds kNow = 1'700'000'000;
constexpr Seconds kHour = 3600;

// Léa, Malik and Zoé have drunk 1, 2 and 3 sips in an abandoned game.
Party after_a_game() {
  Party party;
  int seat = 0;
  for (const char* name : {"Léa", "Malik", "Zoé"}) party.rename_player(kSec, seat++, name);
  party.start_sec(1, kNow);
  party.abandon(kSec);
  PartyState state = party.state();
  for (seat = 0; seat < 3; ++seat) state.evening.sec.people[seat].totals = {.games = 1, .sips = seat + 1};
  return Party(state);
}

std::string next_table(Party& party, Seconds now = kNow) {
  REQUIRE(party.start_sec(1, now).ok());
  REQUIRE(is_valid(party.state()));
  std::string text;
  int seat = 0;
  for (const Player& player : party.players(kSec)) {
    text += (seat > 0 ? ", " : "") + player.name + "=" + std::to_string(party.totals(kSec, seat).sips);
    ++seat;
  }
  return text;
}

void join(Party& party, const char* name) {
  REQUIRE(party.add_player(kSec));
  party.rename_player(kSec, static_cast<int>(party.roster(kSec).size()) - 1, name);
}

TEST_CASE("a player keeps their total") {
  Party party = after_a_game();
  SUBCASE("when the list is reordered and others come and go") {
    party.move_player(kSec, 2, 0);
    party.remove_player(kSec, 2);
    join(party, "Hugo");
    CHECK(next_table(party) == "Zoé=3, Léa=1, Hugo=0");
    CHECK(party.standings(kSec)[1].person.name == "Malik");
  }
  SUBCASE("when renamed or left unnamed") {
    party.rename_player(kSec, 0, "Léa B.");
    party.rename_player(kSec, 1, "");
    CHECK(next_table(party) == "Léa B.=1, Joueur 2=2, Zoé=3");
  }
  SUBCASE("when two names are retyped to swap seats, with « Ne boit pas »") {
    party.set_abstains(0, true);
    party.rename_player(kSec, 0, "zoe");
    party.rename_player(kSec, 2, "Léa");
    CHECK(!party.open_renaming(kSec));
    CHECK(next_table(party) == "zoe=3, Malik=2, Léa=1");
    CHECK(!on_water_break(*party.sec_view(), 0));
    CHECK(on_water_break(*party.sec_view(), 2));
  }
  SUBCASE("when their name moves to a new row, and a newcomer takes theirs") {
    party.rename_player(kSec, 0, "Hugo");
    join(party, "Léa");
    CHECK(!party.open_renaming(kSec));
    CHECK(next_table(party) == "Hugo=0, Malik=2, Zoé=3, Léa=1");
  }
  SUBCASE("when removed and typed in again, games later") {
    party.remove_player(kSec, 0);
    next_table(party);
    join(party, "  LE\u0301A ");
    CHECK(next_table(party) == "Malik=2, Zoé=3, LE\u0301A=1");
  }
  SUBCASE("when renamed, removed and typed in under the new name") {
    party.rename_player(kSec, 2, "Zozo");
    party.remove_player(kSec, 2);
    join(party, "zozo");
    CHECK(next_table(party) == "Léa=1, Malik=2, zozo=3");
  }
  SUBCASE("when typed in again over someone else's name") {
    party.remove_player(kSec, 2);
    party.rename_player(kSec, 0, "zoe");
    CHECK(next_table(party) == "zoe=3, Malik=2");
  }
  SUBCASE("when a twin sits down before them") {
    join(party, "Zoé");
    party.move_player(kSec, 3, 0);
    CHECK(next_table(party) == "Zoé 2=0, Léa=1, Malik=2, Zoé=3");
  }
  SUBCASE("through a quick game, which leaves a named roster alone") {
    const Roster roster = party.roster(kSec);
    REQUIRE(party.start_quick_sec(1, kNow).ok());
    CHECK(party.players(kSec)[3].name == "Joueur 4");
    CHECK(party.players(kSec)[3].emoji == kEmoji[3]);
    CHECK(party.roster(kSec) == roster);
    CHECK(next_table(party) == "Léa=1, Malik=2, Zoé=3");
  }
}

TEST_CASE("a new name typed over a total is asked about") {
  Party party = after_a_game();
  party.rename_player(kSec, 2, "Hugo");
  const Renaming renaming = party.open_renaming(kSec).value();
  CHECK(renaming.seat == 2);
  CHECK(renaming.before.name == "Zoé");
  SUBCASE("the same person keeps it") {
    REQUIRE(party.answer_renaming(kSec, true));
    CHECK(!party.open_renaming(kSec));
    CHECK(next_table(party) == "Léa=1, Malik=2, Hugo=3");
  }
  SUBCASE("a newcomer leaves it to its owner") {
    REQUIRE(party.answer_renaming(kSec, false));
    CHECK(!party.open_renaming(kSec));
    join(party, "Zoé");
    CHECK(next_table(party) == "Léa=1, Malik=2, Hugo=0, Zoé=3");
  }
}

TEST_CASE("twins keep their names when they move, before any game") {
  Party party;
  party.rename_player(kSec, 0, "Léa");
  party.rename_player(kSec, 1, "Léa");
  party.move_player(kSec, 1, 0);
  CHECK(next_table(party) == "Léa 2=0, Léa=0, Joueur 3=0");
}

TEST_CASE("the evening ends twelve hours after the last move, whatever the clock did") {
  const std::string kept = "Léa=1, Malik=2, Zoé=3";
  const std::string ended = "Léa=0, Malik=0, Zoé=0";
  Party party = after_a_game();
  SUBCASE("to the second") {
    CHECK(!party.refresh(kNow + 12 * kHour - 1));
    CHECK(party.refresh(kNow + 12 * kHour));
    CHECK(!party.refresh(kNow + 13 * kHour));
    CHECK(party.standings(kSec).empty());
  }
  SUBCASE("set a day back, then right again") {
    CHECK(next_table(party, kNow - 24 * kHour) == kept);
    CHECK(next_table(party, kNow + kHour) == kept);
  }
  SUBCASE("set a year back for good") {
    CHECK(next_table(party, kNow - 9000 * kHour) == kept);
    CHECK(next_table(party, kNow - 8988 * kHour) == ended);
  }
}

TEST_CASE("any edit but the limit and « Ne boit pas » leaves the game under way alone") {
  Party party = after_a_game();
  party.start_sec(1, kNow);
  const SecTable table = *party.state().sec;
  party.remove_player(kSec, 0);
  party.rename_player(kSec, 0, "Autre");
  party.set_sec_options({.progressive = true, .sober = true});
  CHECK(*party.state().sec == table);
  party.new_evening();
  Random random{1};
  while (party.resumable()) REQUIRE(party.act(legal_move(*party.sec_view(), random), kNow).ok());
  CHECK(is_valid(party.state()));
}

TEST_CASE("a roster has 2 to 8 players with their own emoji, and the dealer follows their seat") {
  Party party;
  while (party.add_player(kSec)) continue;
  CHECK(party.roster(kSec).size() == 8);
  CHECK(party.set_emoji(kSec, 0, kEmoji[7]));
  CHECK(party.roster(kSec)[7].emoji == kEmoji[0]);
  CHECK(!party.set_emoji(kSec, 0, "x"));
  CHECK(!party.rename_player(kSec, 8, "x"));
  party.set_dealer(3);
  party.move_player(kSec, 3, 5);
  CHECK(dealer_of(party.roster(kSec)) == 5);
  party.remove_player(kSec, 5);
  CHECK(dealer_of(party.roster(kSec)) == 0);
  while (party.remove_player(kSec, 0)) continue;
  CHECK(party.roster(kSec).size() == 2);
}

TEST_CASE("carte blanche is unlocked for one game, from its first answer") {
  Party party;
  CHECK(!party.set_sec_options({.carte_blanche = true}));
  party.unlock_carte_blanche();
  party.start_sec(1, kNow);
  party.start_sec(2, kNow);
  CHECK(party.sec_view()->options.carte_blanche);
  party.act(sec::Action::guess(sec::Choice::Red), kNow);
  CHECK(!party.carte_blanche_unlocked());
  CHECK(party.replay_loses_carte_blanche());
  party.unlock_carte_blanche();
  party.replay_sec(2, kNow);
  CHECK(party.sec_view()->options.carte_blanche);
  party.act(sec::Action::guess(sec::Choice::Red), kNow);
  party.replay_sec(3, kNow);
  CHECK(!party.sec_view()->options.carte_blanche);
}

TEST_CASE("an evening remembers a bounded number of people") {
  Party party;
  for (int game = 0; game < 60; ++game) {
    party.start_sec_with({{.name = "a" + std::to_string(game)}, {.name = "b" + std::to_string(game)}}, {}, 1,
                         kNow);
    party.act(sec::Action::guess(sec::Choice::Red), kNow);
  }
  CHECK(party.standings(kSec).size() == kMaxPeople);
  CHECK(is_valid(party.state()));
}

}  // namespace
}  // namespace cartes
