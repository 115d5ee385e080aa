#include "rami/solver/solver.h"

#include <doctest/doctest.h>

#include <fstream>

#include "exhaustive.h"
#include "rami/solver/exact.h"
#include "sample_size.h"

namespace cartes::rami {
namespace {

// The solver's points, once its moves have been played through the rules.
std::optional<int> proven_points(Position position) {
  const auto plan = best_turn_from(position);
  if (!plan) return std::nullopt;
  INFO(to_text(plan->moves));
  REQUIRE((plan->proven || std::ssize(position.hand) > position.rules.cards + 1));
  for (const Action& move : plan->moves) {
    REQUIRE_FALSE(check_play(position, move));
    REQUIRE(ends_turn(move) == (&move == &plan->moves.back()));
    play(position, move);
  }
  REQUIRE(points(position.hand, position.rules) == plan->points);
  return plan->points;
}

std::string best_moves(const std::string& setup) {
  return to_text(best_turn(view_of(game_from(setup + " phase=play"), 0)).moves);
}

TEST_CASE("The solver finds every answer of best-turns.tsv") {
  std::ifstream file("tests/cases/best-turns.tsv");
  int cases = 0;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("rami set ")) continue;
    CAPTURE(line);
    const auto columns = split(std::string_view(line).substr(line.find("hands")), '\t');
    CHECK(proven_points(position_of(game_from(columns[0]))) == std::stoi(std::string(columns[1])));
    ++cases;
  }
  CHECK(cases == 200);
}

TEST_CASE("The solver agrees with an exhaustive search") {
  Random random{1};
  for (int left = sample_size("RAMI_POSITIONS", 400); left > 0; --left) {
    const int hand_size = 1 + random.below(8);
    const Position position = dense_position(random, hand_size, random.below(4));
    INFO(to_text(position));
    REQUIRE(proven_points(position) == fewest_points(position));
  }
}

// Now and then, with the first meld of an opening already on the table.
Position house_position(Random& random, const Rules& rules, int hand_size, int melds) {
  Position position = dense_position(random, hand_size, melds, rules);
  if (position.opened || random.below(4) > 0) return position;
  for (const Action& move : candidate_moves(position)) {
    if (move.kind != ActionKind::Meld || check_play(position, move) || random.below(2) == 0) continue;
    play(position, move);
    break;
  }
  return position;
}

TEST_CASE("The solver agrees with an exhaustive search under each preset, and under any rules") {
  Random random{5};
  for (const std::string_view preset : {"51", "71", "30", "any"}) {
    int openings = 0;
    for (int left = sample_size("RAMI_POSITIONS", 150); left > 0; --left) {
      const Rules rules = with(Rules(), "rules", preset).value_or(random_rules(random));
      const Position position = house_position(
          random, rules, 3 + random.below(rules.meld_jokers == MeldJokers::One ? 8 : 6), random.below(3));
      INFO(to_text(position));
      const std::optional<int> points = proven_points(position);
      REQUIRE(points == fewest_points(position));
      openings += !position.opened && points && best_turn_from(position)->moves.size() > 1 ? 1 : 0;
    }
    CHECK(openings > 0);
  }
}

TEST_CASE("The solver's moves are legal on full hands under any rules") {
  Random random{6};
  for (int left = sample_size("RAMI_POSITIONS", 300); left > 0; --left) {
    const Rules rules = random_rules(random);
    const Position position = dense_position(random, rules.cards + 1, random.below(10), rules);
    INFO(to_text(position));
    REQUIRE((proven_points(position) || check_obligations(position)));
  }
}

TEST_CASE("The solver's moves are legal on full hands and full tables") {
  Random random{2};
  for (int left = sample_size("RAMI_POSITIONS", 400); left > 0; --left) {
    const Position position = dense_position(random, kHandSize + 1, random.below(16));
    INFO(to_text(position));
    REQUIRE((proven_points(position) || position.jokers_owed > 0));
  }
}

TEST_CASE("Leaving out long runs changes no answer") {
  Random random{3};
  int shortened = 0;
  for (int left = sample_size("RAMI_POSITIONS", 400); left > 0; --left) {
    const Position position = dense_position(random, 9 + random.below(6), random.below(5));
    const BitPosition bits = to_bits(position);
    const Placements all = placements_of(bits);
    const Placements few = without_long_runs(bits, all);
    if (all.size() > kDensePlacements || few.size() == all.size() || !solve(bits, all)) continue;
    INFO(to_text(position));
    REQUIRE(solve(bits, few).value().points == solve(bits, all)->points);
    ++shortened;
  }
  CHECK(shortened > 20);
}

TEST_CASE("The solver answers a hand of most of the pack with a legal turn") {
  Cards hand = full_pack();
  Random{4}.shuffle(hand);
  hand.resize(90);
  CHECK(proven_points({hand}));
}

TEST_CASE("The solver chooses the melds and the discard together") {
  CHECK(best_moves("hands=3H,4H,5H,6H,7H,6S,6D/5S") == "meld 3H 4H 5H; meld 6S 6H 6D; discard 7H");
  CHECK(best_moves("hands=9S,9D,9C/5S") == "discard 9C");
}

TEST_CASE("The solver opens with part of a run when the rest needs a recovered joker") {
  CHECK(best_moves("hands=5H,6H,7H,9H,3C,KD/5S table=2C,JK,4C") ==
        "meld 5H 6H 7H; swap 0 3C; extend 1 5H 6H 7H JK 9H; discard KD");
}

TEST_CASE("The solver cannot open with a joker that is still on the table") {
  CHECK(best_moves("hands=5H,6H,3C,KD/5S table=2C,JK,4C") == "discard KD");
}

TEST_CASE("The solver passes on jokers that fit nowhere, and wins on a last one") {
  CHECK(best_moves("hands=JK,JK/5S") == "pass");
  CHECK(best_moves("hands=JK,JK/5S table=2C,3C,4C opened=1,1") == "extend 0 2C 3C 4C JK; discard JK");
}

TEST_CASE("The solver undoes a swap whose joker fits nowhere") {
  Game game = game_from("hands=9H,2C/5S table=9S,9D,9C,JK opened=1,1 phase=play");
  REQUIRE(apply(game, {ActionKind::Swap, cards("9H"), 0}).ok());
  CHECK(to_text(best_turn(view_of(game, 0)).moves) == "undo; discard 9H");
}

}  // namespace
}  // namespace cartes::rami
