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
    for (int left = sample_size("RAMI_POSITIONS", 400); left > 0; --left) {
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

// Puts in the hand some of the cards that recover the table's jokers.
void add_swaps_to_hand(Position& position, Random& random) {
  for (const Cards& meld : position.table) {
    for (int index = 0; index < std::ssize(meld); ++index) {
      const Cards naturals = stands_for(meld, index);
      if (naturals.empty() || random.below(3) == 0) continue;
      Position changed = position;
      // The last card may be the taken one.
      Card& replaced = changed.hand[random.below(std::ssize(changed.hand) - 1)];
      if (replaced.is_joker()) continue;
      replaced = naturals[random.below(std::ssize(naturals))];
      if (is_possible(changed)) position.hand = changed.hand;
    }
  }
}

// A turn under way: a few random moves may have begun or made an opening, or recovered jokers.
Position turn_under_way(Random& random, const Rules& rules, int hand_size, int melds) {
  Position position = dense_position(random, hand_size, melds, rules);
  if (rules.raise && random.below(4) > 0) position.highest_opening = rules.opening + 6 + random.below(30);
  position.has_just_opened = position.opened && minds_opening_turn(rules) && random.below(3) == 0;
  add_swaps_to_hand(position, random);
  for (int left = random.below(4) - 1; left > 0; --left) {
    Actions moves = candidate_moves(position);
    std::erase_if(moves, [&](const Action& move) {
      return ends_turn(move) || move.kind == ActionKind::Extend || check_play(position, move);
    });
    if (!moves.empty()) play(position, moves[random.below(std::ssize(moves))]);
  }
  return position;
}

// The same position, without the three rules that bear on a turn's moves.
Position without_table_rules(Position position) {
  position.rules.swapped = OwedJoker::Anywhere;
  position.rules.layoff = LayOff::Now;
  position.rules.raise = false;
  position.highest_opening = 0;
  return position;
}

// `text` is applied to the default rules, or to random ones if `is_mixed`.
void compare_with_exhaustive(std::string_view text, bool is_mixed) {
  Random random{text.size() + (is_mixed ? 100 : 0)};
  const int positions = sample_size("RAMI_POSITIONS", 250);
  int changed = 0;
  for (int left = positions; left > 0; --left) {
    const std::string base = to_text(is_mixed ? random_rules(random) : Rules());
    const Rules rules = parse_rules(base + (base.empty() ? "" : " ") + std::string(text)).value();
    const int hand_size = 3 + random.below(rules.meld_jokers == MeldJokers::One ? 8 : 6);
    const Position position = turn_under_way(random, rules, hand_size, random.below(4));
    INFO(to_text(position));
    const std::optional<int> points = proven_points(position);
    REQUIRE(points == fewest_points(position));
    const std::optional<Plan> freer = best_turn_from(without_table_rules(position));
    changed += freer && points != freer->points ? 1 : 0;
  }
  // The sample must hold positions whose answer the rules change.
  CHECK_MESSAGE(changed > positions / 100, text);
}

TEST_CASE("The solver agrees with an exhaustive search under swapped=new") {
  for (const bool is_mixed : {false, true}) compare_with_exhaustive("swapped=new layoff=now", is_mixed);
}

TEST_CASE("The solver agrees with an exhaustive search under layoff=next") {
  for (const bool is_mixed : {false, true}) compare_with_exhaustive("layoff=next", is_mixed);
}

TEST_CASE("The solver agrees with an exhaustive search under raise=on") {
  for (const bool is_mixed : {false, true}) compare_with_exhaustive("raise=on", is_mixed);
}

TEST_CASE("The solver agrees with an exhaustive search where a low opening competes for the jokers") {
  compare_with_exhaustive("opening=30 take=lay swapped=new", false);
  compare_with_exhaustive("opening=30 pure=on take=lay layoff=next", false);
}

TEST_CASE("The solver's moves are legal on full hands under any rules") {
  Random random{6};
  for (int left = sample_size("RAMI_POSITIONS", 300); left > 0; --left) {
    const Rules rules = random_rules(random);
    Position position = dense_position(random, rules.cards + 1, random.below(10), rules);
    add_swaps_to_hand(position, random);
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
    const Rules rules = left % 2 == 0 ? Rules() : random_rules(random);
    Position position = dense_position(random, 9 + random.below(6), random.below(5), rules);
    add_swaps_to_hand(position, random);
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

TEST_CASE("Where nothing can be extended, the solver lays whole melds and keeps a run pure") {
  CHECK(best_moves("layoff=next hands=5H,6H,7H,5C,JK,2D/5S table=2C,3C,4C") ==
        "meld 5H 6H 7H JK; discard 5C");
  CHECK(best_moves("layoff=next pure=on hands=5H,6H,7H,JK,2D/5S") == "meld 5H 6H 7H; discard 2D");
  CHECK(best_moves("layoff=next pure=on hands=5H,6H,7H,9S,9D,9C,JK,2D/5S") ==
        "meld 5H 6H 7H; meld 9S 9D 9C JK; discard 2D");
}

TEST_CASE("The solver recovers a joker that needs a new meld only if one is left for it") {
  const std::string rules = "swapped=new table=5H,JK,7H/9S,9D,JK ";
  CHECK(best_moves(rules + "opened=1,1 hands=6H,2D/5S") == "discard 6H");
  CHECK(best_moves(rules + "opened=1,1 hands=9H,2D/5S") == "extend 1 9S 9H 9D JK; discard 2D");
  CHECK(best_moves(rules + "opened=1,1 hands=6H,8H,KS,KD,2D/5S") ==
        "swap 0 6H; meld KS KD JK; extend 0 5H 6H 7H 8H; discard 2D");
  // The only new meld is the opening, which comes before the swap.
  CHECK(best_moves(rules + "hands=6H,2C,3C,4C,2D/5S") == "meld 2C 3C 4C; discard 6H");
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
