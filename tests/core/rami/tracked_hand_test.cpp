#include "rami/assist/tracked_hand.h"

#include "script.h"

namespace cartes::rami {
namespace {

using Ids = TrackedHand::Ids;

TEST_CASE("A card keeps its id through a draw, a sort and a drag") {
  TrackedHand held;
  held.update(cards("8H 2S"));
  held.update(cards("8H 2S 8H"));
  CHECK(held.ids() == Ids{1, 2, 3});
  CHECK(held.find(cards("8H")) == Ids{3});
  CHECK(held.find(cards("8H"), {1}) == Ids{1});
  CHECK(held.find(cards("8H KD 8H"), {1}) == Ids{1, 3});
  held.update(cards("2S 8H 8H"));
  CHECK(held.ids() == Ids{2, 1, 3});
  held.move({3}, 0);
  CHECK(held.ids() == Ids{3, 2, 1});
  CHECK(text(held.cards()) == "8H 2S 8H");
}

TEST_CASE("Laying the first of two twins, then undoing, leaves the hand as it was") {
  Game game = after("hands=2S,5S,7H,8H,9H,KC,3D/5D stock=8H", "draw");
  const Cards& hand = game.seats[0].hand;
  TrackedHand held;
  held.update(hand);
  const Ids before = held.ids();
  const Ids played{before[2], before[3], before[4]};

  REQUIRE(apply(game, parse_action("meld 7H 8H 9H").value()).ok());
  REQUIRE(reorder_hand(game, 0, held.without(played)));
  held.update(hand, played);
  CHECK(text(hand) == "2S 5S KC 3D 8H");
  CHECK(held.ids().back() == before.back());

  REQUIRE(apply(game, {ActionKind::Undo}).ok());
  held.update(hand);
  CHECK(text(hand) == "2S 5S 7H 8H 9H KC 3D 8H");
  CHECK(held.ids() == before);
}

TEST_CASE("Undoing a swap made with the first of two twins restores the order") {
  Game game = after("hands=6H,2S,6H,KD/5D table=5H,JK,7H opened=1,1 phase=play", "swap 0 6H");
  REQUIRE(reorder_hand(game, 0, cards("2S 6H KD JK")));
  REQUIRE(apply(game, {ActionKind::Undo}).ok());
  CHECK(text(game.seats[0].hand) == "6H 2S 6H KD");
}

}  // namespace
}  // namespace cartes::rami
