#include <doctest/doctest.h>

#include "card_literals.h"
#include "party/party.h"
#include "party/rami_choices.h"
#include "rami/rules/setup.h"
#include "save/save.h"

namespace cartes {
namespace {

using Level;
using rami::ActionKind;

constexpr GameKind kRami = GameKind::Rami;

std::string names(const std::vector<Player>& players) {
  std::string text;
  for (const Player& player : players) text += (text.empty() ? "" : ", ") + player.name;
  return text;
}

void stage(Party& party, const char* first_hand, const char* second_hand) {
  const auto game =
      rami::set_up({.hands = {cards(first_hand), cards(second_hand)}, .phase = rami::Phase::Play});
  REQUIRE(party.start_rami_with({{.name = "Léa"}, {.bot = Level::Expert}}, game.value(), 1, 0));
}

TEST_CASE("Rami opens with one person against Marlène, and bots of one level differ") {
  Party party;
  CHECK(names(seated(party.roster(kRami))) == "Joueur 1, Marlène");
  party.add_player(kRami, Level::Expert);
  party.add_player(kRami, Level::Normal);
  CHECK(!party.add_player(kRami));
  party.rename_player(kRami, 0, "gaston");
  party.start_rami(1, 0);
  CHECK(names(party.players(kRami)) == "gaston, Marlène, Colette, Odette");
  CHECK(is_valid(party.state()));
}

TEST_CASE("a Rami table keeps one person") {
  Party party;
  party.add_player(kRami, Level::Easy);
  CHECK(!party.set_bot(0, Level::Easy));
  CHECK(!party.remove_player(kRami, 0));
  CHECK(party.set_bot(1, std::nullopt));
  CHECK(party.remove_player(kRami, 0));
}

TEST_CASE("the clock runs for people only, is saved, and times the turn out") {
  Party party;
  switch_clock(party, true);
  party.start_rami(1, 0);
  CHECK(party.spend_clock(44'000, 0).events.empty());
  party = save::read(save::write(party, 1)).party;
  CHECK(party.rami_view(0).clock_ms == 1000);
  CHECK(party.spend_clock(1000, 0).events.at(0).kind == rami::EventKind::TimedOut);
  CHECK(party.rami_view(0).player == 1);
  CHECK(party.spend_clock(99'000, 0).events.empty());

  switch_clock(party, false);
  party.start_rami(1, 0);
  CHECK(party.spend_clock(99'000, 0).events.empty());
  CHECK(party.rami_view(0).clock_ms == rami::kTurnMs);
}

TEST_CASE("a hand's own order survives a move, a reload and an undo") {
  Party party;
  stage(party, "9S 9D 9C 2H KD", "5S 5D");
  CHECK(!party.reorder_hand(0, cards("KD 9S")));
  CHECK(party.reorder_hand(0, cards("KD 9C 2H 9S 9D")));
  party.act(rami::Action{ActionKind::Meld, cards("9S 9D 9C")}, 0);
  party = save::read(save::write(party, 1)).party;
  party.act(rami::Action{ActionKind::Undo}, 0);
  CHECK(party.rami_view(0).hand == cards("KD 9C 2H 9S 9D"));
}

TEST_CASE("the Rami evening ranks by rounds won, then by fewest points") {
  Party party;
  stage(party, "2H", "AS JK");
  party.act(rami::Action{ActionKind::Discard, cards("2H")}, 0);
  CHECK(!party.shows_evening(kRami));
  stage(party, "2H 3H", "4S");
  for (const ActionKind kind : {ActionKind::Timeout, ActionKind::Take}) party.act(rami::Action{kind}, 0);
  while (party.resumable()) party.act(rami::Action{ActionKind::Timeout}, 0);
  CHECK(party.shows_evening(kRami));
  const auto standings = party.standings(kRami);
  CHECK(standings[0].person.totals == Totals{.games = 2, .points = 2, .wins = 2});
  CHECK(standings[1].person.name == "Marlène");
  CHECK(standings[1].person.totals == Totals{.games = 2, .points = 40});
  CHECK(standings[1].rank == 2);
}

TEST_CASE("the game to resume is the unfinished one played last") {
  Party party;
  CHECK(!party.resumable());
  party.start_rami(1, 0);
  party.start_sec(1, 0);
  CHECK(party.resumable() == GameKind::Sec);
  party.act(rami::Action{ActionKind::Draw}, 0);
  CHECK(party.resumable() == kRami);
  party.abandon(kRami);
  CHECK(party.resumable() == GameKind::Sec);
}

}  // namespace
}  // namespace cartes
