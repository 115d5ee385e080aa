#include "rami/advice/advice.h"

#include "rami/advice/facts.h"
#include "rami/assist/choices.h"
#include "rami/review/final_hands.h"
#include "sample_size.h"
#include "script.h"
#include "self_play.h"

namespace cartes::rami {
namespace {

Advice advise(const View& view, std::uint64_t seed) {
  Adviser adviser(view, seed);
  while (!adviser.think()) {
  }
  return adviser.advice();
}

bool advises(const Game& game, Reason reason, std::string_view about) {
  const Advice advice = advise(view_of(game, 0), 1);
  INFO(to_text(advice.moves));
  if (!about.empty()) CHECK(text({advice.card}) == std::string(about));
  CHECK(static_cast<int>(advice.reason) == static_cast<int>(reason));
  return advice.reason == reason;
}

bool advises(const std::string& setup, Reason reason, std::string_view about) {
  return advises(game_from(setup), reason, about);
}

constexpr const char* kFullHand = "/2S,3S,4S,5S,6S,7S,8S,2D,3D,5D,6D,7D,8D";

TEST_CASE("Advice says why to take or to draw") {
  CHECK(advises("hands=5H,6H,KD/5S discard=7H", Reason::TakeToGoOut, "7H"));
  CHECK(advises("hands=5H,9C,KD/5S discard=JK", Reason::TakeJoker, "JK"));
  CHECK(advises("hands=5H,6H,KD,2C,9S/5S discard=7H", Reason::TakeForMeld, "7H"));
  CHECK(advises("hands=KD,2C/5S,9D table=4H,5H,6H opened=1,1 discard=7H", Reason::TakeForTable, "7H"));
  CHECK(advises("hands=5H,6H,2C/5S discard=KD", Reason::DrawMakesNoMeld, "KD"));
  CHECK(advises("hands=5H/5S discard=KD", Reason::DrawFitsNowhere, "KD"));
  CHECK(why_draw(view_of(game_from("hands=3S,4S/5S discard=2S"), 0)).reason == Reason::DrawKeepsDiscard);
  CHECK(advises("hands=5H,6H,2C/5S", Reason::DrawOnly, ""));
}

TEST_CASE("Advice says why to lay, hold or discard") {
  const std::string play = "phase=play hands=";
  CHECK(advises(play + "5H,6H,7H,KD/5S", Reason::GoOut, "KD"));
  CHECK(advises(play + "JK,JK/5S", Reason::Pass, ""));
  CHECK(advises(play + "KS,KH,KD,2H,8H,QC/4H table=2D,3D,4D/5C,6C,7C/7S,8S,9S opened=1,1 turn=12",
                Reason::LayBeforeTheEnd, ""));
  CHECK(advises(play + "5H,6H,7H,9S,9D,2C,3C,KD,JS,8C,4D,QH,AS,TC" + kFullHand, Reason::HoldMelds, ""));
  CHECK(
      advises(play + "8H,9S,9D,2C,3C,KD" + kFullHand + " table=5H,6H,7H opened=1,0", Reason::HoldLayOff, ""));
  CHECK(advises(play + "8H,9S,9D,2C,3C,KD/2S,4D,QC table=5H,6H,7H opened=1,1 match=points:200",
                Reason::LayBeforeTheEnd, ""));
  CHECK(advises(play + "5H,6H,2C,3C,KD" + kFullHand, Reason::DiscardLoner, "KD"));
  CHECK(advises(play + "5H,6H,QC,QC,JC" + kFullHand, Reason::DiscardTwin, "QC"));
  CHECK(advises(play + "6H,KS,KD,2C,9D/5S table=5H,JK,7H opened=1,1 turn=118", Reason::RecoverJoker, "6H"));
}

TEST_CASE("Advice says so when it throws a card that the hand shows in a meld") {
  const auto why = [](const std::string& hand, std::string_view thrown) {
    return why_discard(view_of(game_from("phase=play hands=" + hand + kFullHand), 0), card(thrown), nullptr)
        .reason;
  };
  CHECK(why("7S,8S,9S,2D,2C,QH,QC,7H,TC,AC,4H,5D,4C,KS", "9S") == Reason::BreakMeld);
  CHECK(why("7H,8H,JK,TH,TD,TC,JC,QC,KC,3S,8C,4C,4S,8D", "7H") == Reason::FreeJoker);
}

TEST_CASE("Advice gets a player out of an owed joker") {
  CHECK(advises(after("hands=9H,2C/5S table=9S,9D,9C,JK opened=1,1 phase=play", "swap 0 9H"),
                Reason::UndoSwap, ""));
  CHECK(advises(after("hands=6H,2C,KD/5S table=5H,JK,7H opened=1,1 phase=play", "swap 0 6H"),
                Reason::ReplayJoker, ""));
}

TEST_CASE("Advice follows the house rules") {
  CHECK(advises("rules=51 hands=JH,QH,KH,7S,7D,2C,3D,9S/5S discard=7C", Reason::TakeToOpen, "7C"));
  CHECK(advises("rules=51 hands=5H,6H,KD,2C/5S discard=7H", Reason::CannotLayTop, "7H"));
  CHECK(advises(after("take=lay hands=2C,7D,KS/5S discard=9H", "take"), Reason::PutBack, "9H"));
  CHECK(advises(after("take=lay hands=7H,8H,2C,7D,KS/5S discard=9H", "take"), Reason::LayTaken, "9H"));
  const std::string play = "opening=51 phase=play hands=";
  CHECK(advises(after(play + "5H,6H,7H,KS,2D/5S", "meld 5H 6H 7H"), Reason::UndoOpening, ""));
  CHECK(advises(after(play + "JH,QH,KH,7S,7D,7C,2D,4C/5S", "meld JH QH KH"), Reason::Open, ""));
}

TEST_CASE("Advice names the rule that bars a take, and the opening as it has been raised") {
  CHECK(advises("take_first=off hands=5H,6H,KD/5S discard=7H", Reason::TooEarlyToTake, "7H"));
  CHECK(advises("take_last=off hands=KD/5S discard=JK", Reason::DrawOnLastCard, "JK"));
  CHECK(advises("take=lay swapped=new hands=KD,2C/5S table=4H,5H,6H opened=1,1 discard=JK",
                Reason::CannotLayTop, "JK"));
  const Game raised = after("raise=on phase=play player=1 hands=2C,3C,4C,8D/KS,KH,KC,5S,6D stock=QH",
                            "meld KS KH KC; discard 5S; draw");
  const Advice advice = advise(view_of(raised, 0), 1);
  CHECK(advice.rules.opening == 31);
}

TEST_CASE("Under any rules, advice followed move by move is legal, and is among the ways offered") {
  Random random{7};
  for (int seed = sample_size("RAMI_ADVISED_ROUNDS", 15); seed > 0; --seed) {
    Game game = deal(kMinPlayers + seed % 5, 0, seed, random_rules(random));
    const Level opponent = seed % 15 == 0 ? Level::Expert : Level::Easy;
    while (game.phase != Phase::Over) {
      const View view = view_of(game, game.player);
      Adviser adviser(view, game.turn, opponent);
      while (!adviser.think()) {
      }
      const Advice advice = adviser.advice();
      const Action& move = advice.moves.front();
      INFO(to_text(view), ": ", to_text(advice.moves));
      REQUIRE(move.kind != ActionKind::Undo);
      if (view.phase == Phase::Play && advice.moves.size() > 1)
        REQUIRE_FALSE(without_dead_ends(view, {{move}}).refusal);
      REQUIRE(apply(game, move).ok());
      REQUIRE(is_valid(game));
    }
  }
}

TEST_CASE("Against a lower level, advice lays every meld that it can") {
  const Game game =
      game_from(std::string("phase=play hands=5H,6H,7H,9S,9D,2C,3C,KD,JS,8C,4D,QH,AS,TC") + kFullHand);
  Adviser adviser(view_of(game, 0), 1, Level::Beginner);
  while (!adviser.think()) {
  }
  CHECK(adviser.advice().reason == Reason::LayMelds);
}

TEST_CASE("Against the expert, advice is her own move") {
  Game game = deal(2, 0, 1);
  play_round(game, std::vector(2, config_of(Level::Normal)), 1, [](const Game& now, const Actions&) {
    const View view = view_of(now, now.player);
    REQUIRE(advise(view, 1).moves == decide(view, Level::Expert, 1));
  });
}

TEST_CASE("Against a lower level, advice never says to hold") {
  int layings = 0;
  for (int seed = 1; seed <= 16; ++seed) {
    Game game = deal(2, 0, seed, rules_of(kPresets[seed % 2]));
    play_round(game, std::vector(2, config_of(Level::Easy)), seed, [&](const Game& now, const Actions&) {
      Adviser adviser(view_of(now, now.player), 1, Level::Beginner);
      while (!adviser.think()) {
      }
      const Advice advice = adviser.advice();
      INFO(text(now.seats[now.player].hand), ": ", to_text(advice.moves));
      CHECK((advice.reason < Reason::HoldForDry || advice.reason > Reason::HoldLayOff));
      layings += advice.moves.size() > 1 ? 1 : 0;
    });
  }
  CHECK(layings > 50);
}

TEST_CASE("Advice names the rival who took a card, and the discard that is as good") {
  const Game game =
      after("hands=KH,JD,4D,5D,5C,6C,9S,9D/KS,QC,2S,3H,7H,8D,JD discard=KC stock=6D player=1 turn=9",
            "take; discard 2S; draw");
  const Explanation spared = why_discard(view_of(game, 0), card("6C"), nullptr);
  CHECK(spared.reason == Reason::SpareTaker);
  CHECK(std::tuple(text({spared.other}), text(spared.cards), spared.seat) == std::tuple("KH", "KC", 1));
  // Each card has a mirror image in another suit.
  const std::string mirrored = "phase=play hands=2H,2C,5H,5C,9H,9C,KH,KC,3D,3S,8D,8S,JD,JS";
  const Advice tied = advise(view_of(game_from(mirrored + kFullHand), 0), 1);
  CHECK(tied.as_good.value().kind == ActionKind::Discard);
}

TEST_CASE("A winner's bonus ranks first") {
  const auto hands = final_hands(after("bonus=50 phase=play hands=2D/5S/3C", "discard 2D"));
  CHECK(hands[0].points == -50);
  CHECK(std::tuple(hands[0].rank, hands[1].rank, hands[2].rank) == std::tuple(1, 3, 2));
}

TEST_CASE("The recap finds a turn that could have gone out") {
  const Game game =
      after("hands=5H,6H,KD/9S,9D,2C stock=7H,9C", "draw; discard KD; draw; meld 9S 9D 9C; discard 2C");
  const MissedTurn missed_turn = missed_turn_of(game, 0).value();
  CHECK(text(missed_turn.played.start.hand) == "5H 6H KD 7H");
  CHECK(missed_turn.played.points_left == 18);
  CHECK(to_text(missed_turn.better.moves) == "meld 5H 6H 7H; discard KD");
  CHECK_FALSE(missed_turn_of(game, 1));
}

TEST_CASE("The recap finds a last turn that kept far too many points, and spares a small slip") {
  const std::string ending = "; draw; meld 9S 9D 9C; discard 2C";
  CHECK(missed_turn_of(after("hands=KS,KH,3D,7C/9S,9D,2C stock=KD,9C", "draw; discard 7C" + ending), 0)
            ->better.points == 3);
  CHECK_FALSE(missed_turn_of(after("hands=KS,3D/9S,9D,2C stock=7C,9C", "draw; discard 7C" + ending), 0));
  CHECK_FALSE(missed_turn_of(after("hands=5H,6H,KD/9S stock=7H", "draw; discard KD"), 0));
}

}  // namespace
}  // namespace cartes::rami
