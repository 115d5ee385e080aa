#include "party/party.h"

#include <doctest/doctest.h>

#include "evening/names.h"
#include "party/random_moves.h"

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
  SUBCASE("when renamed, even as a newcomer takes the old name") {
    party.rename_player(kSec, 0, "Léa B.");
    party.rename_player(kSec, 1, "");
    join(party, "Léa");
    CHECK(next_table(party) == "Léa B.=1, Joueur 2=2, Zoé=3, Léa=0");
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
    CHECK(next_table(party) == "Zoé=0, Léa=1, Malik=2, Zoé 2=3");
  }
  SUBCASE("through a quick game, which leaves the roster alone") {
    const Roster roster = party.roster(kSec);
    REQUIRE(party.start_quick_sec(1, kNow).ok());
    CHECK(party.players(kSec)[3].name == "Joueur 4");
    CHECK(party.players(kSec)[3].emoji == kEmoji[3]);
    CHECK(party.roster(kSec) == roster);
    CHECK(next_table(party) == "Léa=1, Malik=2, Zoé=3");
  }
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

TEST_CASE("editing the roster and the options leaves the game under way alone") {
  Party party = after_a_game();
  party.start_sec(1, kNow);
  const SecTable table = *party.state().sec;
  party.remove_player(kSec, 0);
  party.rename_player(kSec, 0, "Autre");
  party.set_abstains(0, true);
  party.set_sec_options({.limit = 5});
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

TEST_CASE("carte blanche is unlocked for one game") {
  Party party;
  CHECK(!party.set_sec_options({.carte_blanche = true}));
  party.unlock_carte_blanche();
  party.start_sec(1, kNow);
  CHECK(party.sec_view()->options.carte_blanche);
  CHECK(!party.carte_blanche_unlocked());
  CHECK(party.replay_loses_carte_blanche());
  party.unlock_carte_blanche();
  party.replay_sec(2, kNow);
  CHECK(party.sec_view()->options.carte_blanche);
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
