#include <doctest/doctest.h>

#include "party/rami_choices.h"
#include "referee/tables.h"
#include "room/salon.h"
#include "save/save.h"
#include "wire/updates.h"

namespace cartes {
namespace {

constexpr GameKind kRami = GameKind::Rami;

rami::Rules rules(std::string_view text) { return rami::parse_rules(text).value(); }
const rami::Game& game_of(const Party& party) { return party.state().rami->game; }

void play_out(Party& party) {
  while (party.is_in_play(kRami)) {
    for (const rami::Action& move : decide(party.rami_view(game_of(party).player), Level::Greedy, 1))
      REQUIRE(party.act(move, 0).ok());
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
  Party party;
  REQUIRE(choose_rules(party, rules("rules=51 match=rounds:2")));
  party.start_rami(1, 0);
  CHECK(party.deal_next_round(2, 0) == rami::Refusal::RoundUnderWay);
  play_out(party);
  const std::vector<int> first = scores(game_of(party));
  CHECK(party.resumable() == kRami);

  party.add_player(kRami);
  choose_rules(party, {});
  party = save::read(save::write(party, 1)).party;
  REQUIRE_FALSE(party.deal_next_round(2, 5 * kEveningGap));
  CHECK(game_of(party).rules.opening == 51);
  CHECK(game_of(party).player == 1);
  play_out(party);
  const rami::View end = party.rami_view(0);
  CHECK(end.sheet.rows == std::vector{first, scores(game_of(party))});
  CHECK(end.sheet.total(match_winners(end).at(0)) == std::ranges::min(end.sheet.totals));
  CHECK(party.deal_next_round(3, 0) == rami::Refusal::MatchOver);
  CHECK_FALSE(party.resumable());

  party.replay_rami(3, 0);
  CHECK(game_of(party).seats.size() == 3);
  CHECK(round_of(party.rami_view(0)) == 1);
}

TEST_CASE("a match with no end keeps its sheet until its players or rules change") {
  Party party;
  party.start_rami(1, 0);
  play_out(party);
  CHECK_FALSE(party.resumable());
  int expected = 1;
  SUBCASE("the same") { expected = 2; }
  SUBCASE("other rules") { choose_rules(party, rules("jokers=4")); }
  SUBCASE("another opponent") { party.set_bot(1, Level::Beginner); }
  party.replay_rami(2, 0);
  CHECK(round_of(party.rami_view(0)) == expected);
}

TEST_CASE("the clock's length is a rule, and is remembered while the clock is off") {
  Party party;
  choose_rules(party, rules("clock=90"));
  choose_rules(party, rules("clock=0"));
  CHECK(party.rami_rules().clock == 0);
  switch_clock(party, true);
  party.start_rami(1, 0);
  CHECK(party.tick_rami(89'999, 0).events.empty());
  CHECK_FALSE(party.tick_rami(1, 0).events.empty());
}

TEST_CASE("under any rules, every state passes through a save and the wire") {
  Random random{4};
  for (int seed = 1; seed <= 8; ++seed) {
    const rami::Rules some =
        seed % 2 == 0 ? rami::random_rules(random) : rules("rules=51 opening=30 pure=off");
    INFO(to_text(some));
    Party party = party_at(rami::deal(2 + seed % 3, 0, seed, some));
    for (int step = 0; step < 60 && party.is_in_play(kRami); ++step) {
      const int seat = game_of(party).player;
      const auto events = party.act(legal_move(party.rami_view(seat), random), 0).events;
      REQUIRE(save::read(save::write(party, 1)).party == party);
      const Update<Rami> update = party.state().rami->update_for(seat, events);
      save::JsonOutput json;
      json.begin_object();
      wire::add_update(json, update);
      json.end_object();
      REQUIRE(wire::read_rami_update(json.text()) == update);
    }
  }
}

TEST_CASE("a room plays a match to its end, through a restart, and a newcomer waits for the next") {
  using room::Kind;
  room::Salon salon(kRami);
  salon.enter(0, "Léa");
  salon.enter(1, "Hugo");
  CHECK(salon.ask(0, {.kind = Kind::Add, .level = Level::Network}) == "not_in_this_game");
  salon.ask(0, {.kind = Kind::SetRules, .rules = {.rami = {rules("rules=30 match=rounds:2")}}});
  const auto play_round = [&] {
    REQUIRE(salon.ask(0, {.kind = Kind::Start}).empty());
    while (salon.hall(0).is_under_way) {
      const int seat = salon.round(0).player;
      for (const rami::Action& move : decide(salon.round(seat), Level::Greedy, 1)) {
        salon.wait(200);
        REQUIRE(salon.move(seat, to_text(move)).empty());
      }
    }
  };
  play_round();
  salon.restart();
  for (const int phone : {0, 1, 2}) salon.enter(phone, "Zoé");
  play_round();
  CHECK(salon.round(2).sheet.rounds == 2);
  CHECK(salon.round(2).seats.size() == 2);
  CHECK_FALSE(match_winners(salon.round(1)).empty());
  salon.ask(0, {.kind = Kind::Start});
  CHECK(salon.round(2).seats.size() == 3);
  CHECK(round_of(salon.round(2)) == 1);
}

}  // namespace
}  // namespace cartes
