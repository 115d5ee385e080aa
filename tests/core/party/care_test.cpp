// Nobody drinks more than they agreed to.
#include <doctest/doctest.h>

#include "card_literals.h"
#include "party/rami_choices.h"
#include "party/random_moves.h"
#include "save/save.h"

namespace cartes {
namespace {

constexpr GameKind kSec = GameKind::Sec;

void play_to_the_end(Party& party, std::uint64_t seed = 1) {
  for (Random random{seed}; party.is_unfinished(kSec);)
    REQUIRE(party.act(legal_move(*party.sec_view(), random), 0).ok());
}

Party named(std::initializer_list<const char*> names) {
  Party party;
  while (party.roster(kSec).size() < names.size()) party.add_player(kSec);
  int seat = 0;
  for (const char* name : names) party.rename_player(kSec, seat++, name);
  return party;
}

std::string table_of(const Party& party, GameKind kind = kSec) {
  std::string text;
  for (const Player& player : party.players(kind)) text += player.name + (player.abstains ? "* " : " ");
  return text;
}

TEST_CASE("« Rejouer » takes the players and the options as they now stand") {
  Party party = named({"Léa", "Bob", "Zoé"});
  party.start_sec(1, 0);
  play_to_the_end(party);
  const sec::View finished = *party.sec_view();
  party.set_abstains(2, true);
  party.set_sec_options({.progressive = true, .limit = 5});
  party.remove_player(kSec, 1);
  party.add_player(kSec);
  CHECK(*party.sec_view() == finished);
  party.replay_sec(2, 0);
  CHECK(table_of(party) == "Léa Zoé* Joueur 3 ");
  CHECK(party.sec_view()->options == party.sec_options());
  CHECK(party.sec_view()->dealer == 1);

  party.set_dealer(0);
  party.replay_sec(3, 0);
  CHECK(party.sec_view()->dealer == 0);
  party.replay_sec(4, 0);
  CHECK(party.sec_view()->dealer == 1);
}

TEST_CASE("« Rejouer » at Rami takes the new table and clock") {
  Party party;
  party.start_rami(1, 0);
  party.add_player(GameKind::Rami, Level::Easy);
  switch_clock(party, false);
  party.replay_rami(2, 0);
  CHECK(table_of(party, GameKind::Rami) == "Joueur 1 Marlène Lulu ");
  CHECK(party.rami_view(0).player == 1);
  CHECK(!party.is_rami_timed());
}

TEST_CASE("a quick game keeps « Ne boit pas », even from the end of a long list") {
  Party party = named({"A", "B", "C", "D", "E", "F"});
  party.set_abstains(5, true);
  party.start_quick_sec(1, 0);
  CHECK(table_of(party) == "Joueur 1 Joueur 2 Joueur 3 Joueur 4* ");
  party.set_abstains(1, true);
  CHECK(on_water_break(*party.sec_view(), 1));
  party.replay_sec(2, 0);
  CHECK(table_of(party) == "Joueur 1 Joueur 2* Joueur 3 Joueur 4* ");
}

TEST_CASE("naming the players of a quick game keeps their totals") {
  Party party;
  SUBCASE("on a list with no name, which becomes the four") {
    party.start_quick_sec(1, 0);
    play_to_the_end(party);
  }
  SUBCASE("on a shorter named list, once a row is added") {
    party.rename_player(kSec, 0, "A");
    party.start_quick_sec(1, 0);
    play_to_the_end(party);
    party.add_player(kSec);
  }
  const sec::View quick = *party.sec_view();
  REQUIRE(party.roster(kSec).size() == 4);
  for (int seat = 0; seat < 4; ++seat) party.rename_player(kSec, seat, std::string(1, "ABCD"[seat]));
  CHECK(!party.open_renaming(kSec));
  party.replay_sec(2, 0);
  CHECK(table_of(party) == "A B C D ");
  for (int seat = 0; seat < 4; ++seat) {
    REQUIRE(quick.seats[seat].score > 0);
    CHECK(party.totals(kSec, seat).sips == quick.seats[seat].score);
  }
}

TEST_CASE("an unnamed seat that takes a known name adds its total to that person's") {
  Party party = named({"Léa", "Bob", ""});
  party.start_sec(1, 0);
  play_to_the_end(party);
  const int both = party.totals(kSec, 1).sips + party.totals(kSec, 2).sips;
  party.remove_player(kSec, 1);
  party.rename_player(kSec, 1, "bob");
  party.start_sec(2, 0);
  CHECK(party.totals(kSec, 1).sips == both);
  CHECK(party.standings(kSec).size() == 2);
}

TEST_CASE("carte blanche that loses its last candidate goes to nobody") {
  Party party;
  party.set_sec_options({.double_or_nothing = false});
  party.unlock_carte_blanche();
  party.start_sec_with(Roster(3), cards("2H"), 1, 0);
  party.act(sec::Action::guess(sec::Choice::Red), 0);
  party.set_abstains(0, true);
  CHECK(candidates(*party.sec_view()) == std::vector{2});
  CHECK(is_valid(party.state()));
  party.set_abstains(2, true);
  CHECK(party.sec_view()->last.value().drink.value().seat == sec::kNobody);
  CHECK(is_valid(party.state()));
}

void edit_at_random(Party& party, Random& random) {
  constexpr std::array kNames{"Léa", "LEA", "Bob", "Zoé", "Hugo", "", "Joueur 2"};
  const int seat = random.below(static_cast<int>(party.roster(kSec).size()));
  switch (random.below(12)) {
    case 0: party.add_player(kSec); break;
    case 1: party.remove_player(kSec, seat); break;
    case 2: party.move_player(kSec, seat, 0); break;
    case 3: party.set_abstains(seat, random.below(2) == 0); break;
    case 4: party.set_sec_options({.progressive = true, .limit = pick(sec::kLimits, random)}); break;
    case 5: party.answer_renaming(kSec, random.below(2) == 0); break;
    case 6: party.replay_sec(random.next(), 0); break;
    case 7: party.start_quick_sec(random.next(), 0); break;
    case 8: party.unlock_carte_blanche(); break;
    default: party.rename_player(kSec, seat, pick(kNames, random));
  }
}

TEST_CASE("whatever is edited and whenever, no sip is lost and none passes the limit or « Ne boit pas »") {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    Random random{seed};
    Party party;
    party.start_sec(seed, 0);
    int drunk = 0;
    for (int step = 0; step < 120; ++step) {
      if (random.below(2) == 0) edit_at_random(party, random);
      REQUIRE(is_valid(party.state()));
      if (!party.is_unfinished(kSec)) continue;
      for (const sec::Event& event : party.act(legal_move(*party.sec_view(), random), 0).events) {
        if (event.kind != sec::Event::Kind::Drank || event.amount == 0) continue;
        drunk += event.amount;
        const Person& person = *find_person(party.state().evening.sec, party.players(kSec)[event.seat].id);
        REQUIRE(!person.abstains);
        if (party.sec_options().limit > 0) REQUIRE(person.totals.sips <= party.sec_options().limit);
      }
    }
    int counted = 0;
    for (const Standing& standing : party.standings(kSec)) counted += standing.person.totals.sips;
    REQUIRE(counted == drunk);
    REQUIRE((save::read(save::write(party, 1)).party == party));
  }
}

}  // namespace
}  // namespace cartes
