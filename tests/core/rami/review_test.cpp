#include "rami/review/review.h"

#include "rami/module.h"
#include "rami/rules/meld.h"
#include "sample_size.h"
#include "script.h"
#include "self_play.h"

namespace cartes::rami {
namespace {

Replay replay_of_round(const Game& game) { return {view_of(game, kNoSeat), final_hands(game)}; }

Review review_of(const Game& game, int seat, Level opponent = Level::Expert, int work = Search::kSlice) {
  const Replay replay = replay_of_round(game);
  Reviewer reviewer(replay, seat, opponent);
  while (!reviewer.think(work)) continue;
  return reviewer.review();
}

// The order of a set's cards is in no event.
std::vector<Cards> with_sets_sorted(std::vector<Cards> table) {
  for (Cards& meld : table) {
    if (shape_of(meld).kind == MeldKind::Set) meld = sorted_by_suit(meld);
  }
  return table;
}

// Plays a round, and returns it as it stood before each turn and at the end.
std::vector<Game> round_by_turn(Game game, const std::vector<BotConfig>& configs) {
  std::vector<Game> turns;
  play_round(game, configs, 1, [&](const Game& now, const Actions&) {
    if (std::ssize(turns) == now.turn) turns.push_back(now);
  });
  turns.push_back(game);
  return turns;
}

TEST_CASE(
    "Under any rules, a replay has every hand and move of the round, and can be played on from any turn") {
  Random random{21};
  int reshuffles = 0;
  for (int seed = sample_size("RAMI_BOT_ROUNDS", 30); seed > 0; --seed) {
    const int players = kMinPlayers + seed % 5;
    const Rules rules = random_rules(random);
    INFO(seed, " ", to_text(rules));
    const std::vector<Game> truth =
        round_by_turn(deal(players, 0, seed, rules), std::vector(players, config_of(Level::Beginner)));
    const Replay replay = replay_of_round(truth.back());
    REQUIRE(replay.turn_count() == truth.back().turn);
    for (int turn = 0; turn < replay.turn_count(); ++turn) {
      CAPTURE(turn);
      const Game& real = truth[turn];
      const View view = replay.view_before(turn, real.player);
      for (int seat = 0; seat < players; ++seat)
        REQUIRE(sorted_by_suit(replay.before(turn).hands[seat]) == sorted_by_suit(real.seats[seat].hand));
      REQUIRE(with_sets_sorted(view.table) == with_sets_sorted(real.table));
      REQUIRE(view.discard == real.discard);
      REQUIRE((view.seats == view_of(real, kNoSeat).seats && view.phase == real.phase &&
               view.history == real.history));
      REQUIRE(view.highest_opening == real.highest_opening);
      reshuffles += replay.turns()[turn].reshuffles ? 1 : 0;
      if (replay.turns()[turn].reshuffles) continue;
      Game again = script_of(replay, turn).as<Game>();
      for (const Action& move : replay.turns()[turn].moves) REQUIRE(apply(again, move).ok());
      REQUIRE(with_sets_sorted(again.table) == with_sets_sorted(truth[turn + 1].table));
      REQUIRE(without(again.seats[real.player].hand, truth[turn + 1].seats[real.player].hand) == Cards());
    }
  }
  CHECK(reshuffles > 0);
}

TEST_CASE("A replay stops where an older save forgot the card drawn, and a watcher's has no turn") {
  Game game = round_by_turn(deal(2, 0, 4), std::vector(2, config_of(Level::Easy))).back();
  std::vector<FinalHand> hidden = final_hands(game);
  for (FinalHand& hand : hidden) hand.cards.clear();
  CHECK(Replay(view_of(game, kNoSeat), hidden).turn_count() == 0);
  for (PastTurn& past : std::span(game.past_turns).first(6)) past.from_stock.reset();
  const Replay replay = replay_of_round(game);
  CHECK(replay.turns().front().number > 3);
  CHECK(replay.turns().front().number <= 6);
  CHECK(std::ssize(review_of(game, 0).chances) == replay.turn_count() + 1);
}

TEST_CASE("Marlène's own play has no turning point, nor has the advice followed to the letter") {
  Random random{8};
  for (int seed = sample_size("RAMI_REVIEWED_ROUNDS", 10); seed > 0; --seed) {
    const Rules rules = seed % 2 == 0 ? random_rules(random) : rules_of(kPresets[seed / 2 % 5]);
    INFO(seed, " ", to_text(rules));
    const int players = 2 + seed % 3;
    std::vector configs(players, config_of(Level::Easy));
    configs[0] = config_of(Level::Expert);
    configs[1] = advice_effort(Level::Easy);
    const Game game = round_by_turn(deal(players, 0, seed, rules), configs).back();
    CHECK(review_of(game, 0).play == 0);
    CHECK(review_of(game, 1, Level::Easy).play == 0);
  }
}

TEST_CASE("A beginner's turning points are few, in order, legal, and add up with the luck") {
  int points = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    const std::vector<Game> truth = round_by_turn(deal(2, 0, seed, rules_of(kPresets[seed % 5])),
                                                  std::vector(2, config_of(Level::Beginner)));
    const Review found = review_of(truth.back(), 1);
    CAPTURE(seed);
    CHECK(found.turning_points.size() <= 3);
    CHECK(std::ranges::is_sorted(found.turning_points, {}, &TurningPoint::index));
    CHECK(found.luck + found.play == scores(truth.back())[0] - scores(truth.back())[1]);
    CHECK(found.chances.back() == 100 * win_share(truth.back(), 1));
    for (const TurningPoint& point : found.turning_points) {
      Game game = truth[point.index];
      CHECK((game.player == 1 && point.cost >= 1 && point.cost <= -found.play));
      REQUIRE(run(game, to_text(point.better)) == "ok");
      CHECK((game.phase == Phase::Play || game.turn == point.index + 1));
      ++points;
    }
  }
  CHECK(points > 12);
}

TEST_CASE("The review faults a missed win and a joker left on the pile, whatever the size of its slices") {
  const std::string ending = "; draw; meld 9S 9D 9C; discard 2C";
  const Game missed = after("hands=5H,6H,KD/9S,9D,2C stock=7H,9C", "draw; discard KD" + ending);
  for (const int work : {1, 100'000}) {
    const Review found = review_of(missed, 0, Level::Expert, work);
    REQUIRE(found.turning_points.size() == 1);
    CHECK(to_text(found.turning_points[0].better) == "draw; meld 5H 6H 7H; discard KD");
    CHECK(found.turning_points[0].advice.reason == Reason::GoOut);
    CHECK((found.chances[0] == 99 && found.chances[1] < 90));
  }
  CHECK(review_of(missed, 1).turning_points.empty());
  const Review left = review_of(
      after("hands=KS,KH,2D,5C,8H/9S,9D,2C stock=QC,9C discard=JK", "draw; discard QC" + ending), 0);
  REQUIRE(left.turning_points.size() == 1);
  CHECK(left.turning_points[0].better.front().kind == ActionKind::Take);
}

TEST_CASE("A move is judged on what the player could see, not on what came of it") {
  const auto verdict_on = [](const std::string& rival, const std::string& then) {
    const Review found = review_of(
        after("hands=5H,6H,7H,8C,8D,KS/" + rival + " phase=play stock=9C", "discard 6H; " + then), 0);
    REQUIRE(found.turning_points.size() == 1);
    return std::tuple(to_text(found.turning_points[0].better), found.turning_points[0].cost,
                      found.chances[1]);
  };
  CHECK(verdict_on("9S,9D,2C", "draw; meld 9S 9D 9C; discard 2C") ==
        verdict_on("6S,6D,AC", "take; meld 6S 6D 6H; discard AC"));
  // The lone king was the card to throw, though it happened to let the rival out.
  CHECK(
      review_of(
          after("hands=5H,6H,8C,8D,KS/KH,KD,AC phase=play", "discard KS; take; meld KS KH KD; discard AC"), 0)
          .play == 0);
}

}  // namespace
}  // namespace cartes::rami
