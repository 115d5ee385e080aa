#include <doctest/doctest.h>

#include "referee/tables.h"
#include "save/save.h"

namespace cartes {
namespace {

using Level;
using rami::EventKind;

constexpr std::nullopt_t kPerson = std::nullopt;

std::vector<EventKind> kinds_of(const std::vector<rami::Event>& events) {
  std::vector<EventKind> kinds(events.size());
  std::ranges::transform(events, kinds.begin(), &rami::Event::kind);
  return kinds;
}

template <class G>
void expect_foul(Referee<G> referee, int seat, Revision seen, const typename G::Action& move, Foul foul) {
  const Referee<G> before = referee;
  CHECK((referee.submit(seat, seen, move).refusal == Objection<G>(foul)));
  CHECK((referee == before));
  CHECK(referee.revision == before.revision);
}

// Ticks with no time passing until the computer knows its next move.
void let_think(Referee<Rami>& referee) {
  while (referee.next_tick() == 0 && referee.computers.plan.empty()) REQUIRE(referee.tick(0).events.empty());
}

TEST_CASE("a move is taken only from the person whose turn it is") {
  const Referee<Rami> rami =
      *party_at("hands=5H,6H/9S,9D/2C,3C", {kPerson, kPerson, Level::Easy}).state().rami;
  expect_foul(rami, 1, 0, rami_move("draw"), Foul::NotYourTurn);
  expect_foul(rami, 2, 0, rami_move("draw"), Foul::ComputerSeat);
  expect_foul(rami, 3, 0, rami_move("draw"), Foul::NoSuchSeat);
  expect_foul(rami, kNoSeat, 0, rami_move("draw"), Foul::NoSuchSeat);
  expect_foul(rami, 0, 0, rami_move("timeout"), Foul::NotAMove);
  CHECK((Referee<Rami>(rami).submit(0, 0, rami_move("discard 5H")).refusal ==
         Objection<Rami>(rami::Refusal::MustDraw)));
  CHECK(Referee<Rami>(rami).submit(0, 0, rami_move("draw")).ok());

  const Referee<Sec> sec = *sec_party(1).state().sec;
  expect_foul(sec, 2, 0, sec::Action::guess(sec::Choice::Red), Foul::NotYourTurn);
  CHECK(Referee<Sec>(sec).submit(1, 0, sec::Action::guess(sec::Choice::Red)).ok());
  CHECK_FALSE(sec.next_tick().has_value());
}

TEST_CASE("a move made on an earlier revision is refused, so a repeat is played once") {
  Party party = party_at("hands=5H,6H,7H,9S,9D,9C,2C/KS phase=play");
  const Referee<Rami>& referee = *party.state().rami;
  REQUIRE(party.submit(0, 0, rami_move("meld 5H 6H 7H"), 0).ok());
  REQUIRE(party.submit(0, 1, rami_move("meld 9S 9D 9C"), 0).ok());
  REQUIRE(party.submit(0, 2, rami_move("undo"), 0).ok());
  expect_foul(referee, 0, 2, rami_move("undo"), Foul::StaleRevision);
  expect_foul(referee, 0, 4, rami_move("undo"), Foul::StaleRevision);

  party.tick_rami(1000, 0);
  party.reorder_hand(0, rami::sorted_by_rank(party.rami_view(0).hand));
  CHECK(referee.revision == 3);
  party.replay_rami(1, 0);
  expect_foul(referee, 1, 3, rami_move("draw"), Foul::StaleRevision);
}

TEST_CASE("a time-out during an owed joker puts the joker back, and ends the turn") {
  Referee<Rami> referee = *party_at("hands=6H,2S,KD/9S table=5H,JK,7H opened=1,1 phase=play").state().rami;
  REQUIRE(referee.submit(0, 0, rami_move("swap 0 6H")).ok());
  CHECK(referee.tick(rami::kTurnMs - 1).events.empty());
  CHECK(referee.next_tick() == 1);
  CHECK(kinds_of(referee.tick(1).events) ==
        std::vector{EventKind::Undid, EventKind::TimedOut, EventKind::Discarded, EventKind::TurnStarted});
  const rami::View view = referee.update_for(0).view;
  CHECK(view.table.front() == cards("5H JK 7H"));
  CHECK(view.hand == cards("6H 2S"));
  CHECK(referee.next_tick() == rami::kTurnMs);
  expect_foul(referee, 0, 1, rami_move("undo"), Foul::StaleRevision);

  referee.timed = false;
  CHECK_FALSE(referee.next_tick().has_value());
  CHECK(referee.tick(2 * rami::kTurnMs).events.empty());
}

TEST_CASE("a computer plays one move after each pause, and hurries only until a person's turn") {
  Referee<Rami> referee =
      *party_at("hands=5H,6H,7H,2C,9D/KS,3D discard=QC stock=JS", {Level::Greedy, kPerson}).state().rami;
  let_think(referee);
  CHECK(referee.next_tick() == Computers::kPauseMs);
  CHECK(referee.tick(Computers::kPauseMs - 1).events.empty());
  CHECK(kinds_of(referee.tick(1).events) == std::vector{EventKind::Drew});

  let_think(referee);
  CHECK(kinds_of(referee.tick(10 * rami::kTurnMs).events) == std::vector{EventKind::Melded});
  CHECK(referee.next_tick() == Computers::kPauseMs);
  referee.computers.set_hurried(true);
  CHECK(kinds_of(referee.tick(0).events) == std::vector{EventKind::Discarded, EventKind::TurnStarted});
  CHECK(referee.next_tick() == rami::kTurnMs);

  referee.tick(rami::kTurnMs);
  let_think(referee);
  CHECK(referee.next_tick() == Computers::kPauseMs);
  referee.computers.set_hurried(true);
  referee.tick(0);
  let_think(referee);
  CHECK(referee.next_tick() == Computers::kHurriedPauseMs);
}

TEST_CASE("a computer thinks again if its plan is refused") {
  Referee<Rami> referee = *party_at("hands=5H,9D/KS,3D discard=QC", {Level::Greedy, kPerson}).state().rami;
  referee.computers.plan = {rami_move("swap 9 AS")};
  CHECK(referee.tick(Computers::kPauseMs).events.empty());
  CHECK(kinds_of(referee.tick(0).events) == std::vector{EventKind::Drew});
}

Party restored(const Party& party) {
  const save::Loaded loaded = save::read(save::write(party, 1));
  REQUIRE(loaded.status == save::Status::Valid);
  return loaded.party;
}

TEST_CASE("a round that is saved and restored at every step plays as one that never is") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    CAPTURE(seed);
    rami::Game game = rami::deal(3, 0, seed);
    game.turn = rami::kTurnLimit - 24;
    Party kept = party_at(game, {kPerson, Level::Easy, Level::Beginner});
    Party reloaded = kept;
    int planned = 0;
    for (Random random{seed}, twin{seed}; kept.is_unfinished(GameKind::Rami);) {
      REQUIRE(step_at_random(kept, random) == step_at_random(reloaded, twin));
      reloaded = restored(reloaded);
      REQUIRE((reloaded == kept));
      REQUIRE(reloaded.state().rami->revision == kept.state().rami->revision);
      planned += reloaded.state().rami->computers.plan.empty() ? 0 : 1;
    }
    CHECK(planned > 0);
    CHECK(reloaded.games_tonight(GameKind::Rami) == 1);
  }
}

TEST_CASE("thinking that a save interrupts ends in the same move") {
  Party party = party_at(rami::deal(2, 0, 3), {Level::Expert, kPerson});
  party.tick_rami(0, 0);
  Referee<Rami> kept = *party.state().rami;
  REQUIRE(kept.computers.thinking.search.has_value());
  Referee<Rami> reloaded = *restored(party).state().rami;
  let_think(kept);
  let_think(reloaded);
  CHECK(kept.computers.plan == reloaded.computers.plan);
}

TEST_CASE("Mise à Sec can be saved and restored at every step") {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Party party = sec_party(seed);
    Random random{seed};
    for (Revision seen = 0; party.is_unfinished(GameKind::Sec); ++seen) {
      REQUIRE(party.submit(party.sec_view()->player, seen, legal_move(*party.sec_view(), random), 0).ok());
      const Party before = std::exchange(party, restored(party));
      REQUIRE((party == before));
    }
  }
}

TEST_CASE("only a move, or a whole second of the clock, is worth a write") {
  Party party = party_at("hands=5H,9D/KS,3D discard=QC", {kPerson, Level::Greedy});
  party.tick_rami(1, 0);
  Party saved = party;
  party.tick_rami(999, 0);
  CHECK_FALSE(save::is_worth_writing(party, saved));
  party.tick_rami(1, 0);
  CHECK(save::is_worth_writing(party, saved));
  party.tick_rami(rami::kTurnMs, 0);
  saved = party;
  party.tick_rami(Computers::kPauseMs, 0);
  CHECK_FALSE(save::is_worth_writing(party, saved));
  party.tick_rami(0, 0);
  CHECK(save::is_worth_writing(party, saved));
}

}  // namespace
}  // namespace cartes
