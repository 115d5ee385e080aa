#include "rami/assist/guidance.h"
#include "rami/assist/lay_all.h"
#include "rami/assist/picking.h"
#include "rami/solver/solver.h"
#include "script.h"

namespace cartes::rami {
namespace {

Position grouped(Position position) {
  position.hand = regrouped(position).value_or(position.hand);
  return position;
}

std::string all_laid(const std::string& setup) {
  const Position position = grouped(position_of(game_from("phase=play " + setup)));
  return to_text(lay_all(position, groups_in_order(position)));
}

Cards left_after(Position position, const Actions& moves) {
  for (const Action& move : moves) {
    REQUIRE_FALSE(check_play(position, move));
    play(position, move);
  }
  REQUIRE((moves.empty() || !check_obligations(position)));
  return position.hand;
}

TEST_CASE("« Tout poser » lays the groups and the cards that fit, and nothing short of an opening") {
  CHECK(all_laid("hands=7H,2C,5H,KD,6H,9D/2S table=TD,JD,QD") ==
        "meld 5H 6H 7H; extend 0 TD JD QD KD; extend 0 9D TD JD QD KD");
  CHECK(all_laid("layoff=next hands=7H,2C,5H,KD,6H/2S table=TD,JD,QD") == "meld 5H 6H 7H");
  CHECK(all_laid("hands=KD,2C/2S table=TD,JD,QD").empty());
  CHECK(all_laid("opening=30 hands=7H,2C,5H,KD,6H/2S").empty());
  CHECK(all_laid("hands=6H,2C,9S/2S table=5H,JK,7H opened=1,1").empty());
}

TEST_CASE("« Tout poser » keeps a card to discard, and a loose joker unless it wins") {
  CHECK(all_laid("hands=5H,6H,7H,8H/2S") == "meld 6H 7H 8H");
  CHECK(all_laid("hands=5H,6H,7H/2S").empty());
  CHECK(all_laid("hands=JK,2C,9S/2S table=TD,JD,QD opened=1,1").empty());
  CHECK(all_laid("hands=JK,2C/2S table=TD,JD,QD opened=1,1") == "extend 0 JK TD JD QD");
}

TEST_CASE("Groups aim at the opening, and spare the run that must have no joker") {
  CHECK(all_laid("opening=51 pure=on hands=8H,9H,TH,JH,QH,JK,2C/2S") == "meld 8H 9H TH; meld JH QH JK");
  CHECK(all_laid("opening=30 pure=on hands=9S,9D,9H,TH,JH,JK,2C/2S").find("meld 9H TH JH") !=
        std::string::npos);
}

TEST_CASE("In a hand that its player has arranged, a new meld gathers and the other cards stay") {
  const Position position{.hand = cards("JH 2C 5S KD 6S 9H 9D 7S 9C")};
  CHECK(text(regrouped_in_place(position).value()) == "JH 2C 5S 6S 7S KD 9H 9D 9C");
}

TEST_CASE("Whatever the rules, « Tout poser » is legal, and opens nearly whenever the solver can") {
  Random random{11};
  int could_open = 0;
  int opened = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Rules rules = random_rules(random);
    const Position position =
        grouped(trial % 3 == 0 ? dense_position(random, 4 + random.below(9), 3, rules)
                               : Position{.hand = deal(2, 0, trial, rules).seats[0].hand, .rules = rules});
    INFO(to_text(position));
    const Actions moves = lay_all(position, groups_in_order(position));
    CHECK_FALSE(left_after(position, moves).empty());
    CHECK_FALSE(regrouped(position));
    if (trial % 3 == 0 || best_turn_from(position)->moves.size() == 1) continue;
    ++could_open;
    opened += moves.empty() ? 0 : 1;
  }
  CHECK(could_open > 200);
  CHECK(opened >= could_open * 98 / 100);
}

TEST_CASE("A tap picks a group, and the next taps go card by card") {
  const Cards hand = cards("5H 6H 7H 8H 9S 9D 9C 2C JK");
  const std::vector<Group> groups{{GroupKind::Meld, cards("5H 6H 7H 8H")},
                                  {GroupKind::Meld, cards("9S 9D 9C")},
                                  {GroupKind::Rest, cards("2C JK")}};
  const auto picked = [&](const std::vector<int>& taps, const std::vector<Group>& shown) {
    Picking picking;
    for (const int tap : taps) picking = after_tap(hand, shown, picking, tap);
    Cards chosen;
    for (const int place : picking.places) chosen.push_back(hand[place]);
    return text(chosen);
  };
  CHECK(picked({1}, groups) == "5H 6H 7H 8H");
  CHECK(picked({1, 1}, groups) == "6H");
  CHECK(picked({1, 1, 1}, groups).empty());
  CHECK(picked({0, 1, 2}, groups) == "5H 6H 7H");
  CHECK(picked({0, 5}, groups) == "9S 9D 9C");
  CHECK(picked({4, 8}, groups) == "9S 9D 9C JK");
  CHECK(picked({4, 7}, groups) == "9S 2C");
  CHECK(picked({7, 4}, groups) == "2C 9S");
  CHECK(picked({1}, {}) == "6H");
}

TEST_CASE("The main button alone finishes any turn") {
  Random random{4};
  for (int round = 0; round < 20; ++round) {
    Game game = deal(2 + round % 5, 0, round, random_rules(random));
    Cards picked;
    for (int taps = 0, turn = 0; game.phase != Phase::Over; ++taps) {
      if (std::exchange(turn, game.turn) != game.turn) taps = 0;
      INFO(to_text(position_of(game)));
      REQUIRE(taps < 12);
      reorder_hand(game, game.player, grouped(position_of(game)).hand);
      const View view = view_of(game, game.player);
      const std::vector<Group> groups = groups_in_order(view);
      const Actions ready = view.phase == Phase::Play ? lay_all(view, groups) : Actions();
      const Choices ways = picked.empty() ? Choices() : without_dead_ends(view, ways_to_lay(view, picked));
      const Cards held = std::exchange(picked, {});
      Actions moves;
      switch (main_move(view, held, ways, {}, !ready.empty())) {
        case MainMove::Draw: moves = {{ActionKind::Draw}}; break;
        case MainMove::Take: moves = {{ActionKind::Take}}; break;
        case MainMove::Pass: moves = {{ActionKind::Pass}}; break;
        case MainMove::Undo: moves = {{ActionKind::Undo}}; break;
        case MainMove::Lay: moves = {ways.actions.front()}; break;
        case MainMove::LayAll: moves = ready; break;
        case MainMove::Discard: moves = {{ActionKind::Discard, held.empty() ? view.hand : held}}; break;
        case MainMove::Offer: picked = {view.hand[card_to_offer(view, groups)]}; break;
        case MainMove::Drop: FAIL("the card offered goes nowhere");
      }
      for (const Action& move : moves) REQUIRE(apply(game, move).ok());
    }
  }
}

}  // namespace
}  // namespace cartes::rami
