#include "rami/assist/recent_moves.h"
#include "rami/assist/arrange.h"
#include "script.h"

namespace cartes::rami {
namespace {

std::string groups(std::string_view hand, const Rules& rules = {}) {
  std::string shown;
  for (const Group& group : groups_in_order({.hand = cards(hand), .rules = rules}))
    shown += group.kind == GroupKind::Meld ? "[" + text(group.cards) + "]" : text(group.cards);
  return shown;
}

TEST_CASE("A hand's groups are the melds that its player has put side by side") {
  CHECK(groups("KD 7H 5H 6H 9S 9D JK 2C 3C") == "KD[5H 6H 7H][9S 9D JK]2C 3C");
  CHECK(groups("5H 6H KD 7H") == "5H 6H KD 7H");
  CHECK(groups("4H 5H 6H 7H 7S 7D") == "[4H 5H 6H][7H 7S 7D]");
  CHECK(groups("5H JK JK 8H") == "[5H JK JK 8H]");
  CHECK(groups("5H JK JK 8H", {.meld_jokers = MeldJokers::One}) == "5H JK JK 8H");
}

TEST_CASE("Either sort puts the melds first") {
  const Cards hand = cards("KS 7H 2D 5H KD 6H 2S");
  CHECK(text(melds_first({.hand = hand}, sorted_by_suit)) == "5H 6H 7H 2S KS 2D KD");
  CHECK(text(melds_first({.hand = hand}, sorted_by_rank)) == "5H 6H 7H 2S 2D KS KD");
}

TEST_CASE(
    "The news gives each meld's owner, the cards added since one's turn, and what each took and threw") {
  Game game =
      after("hands=5H,6H,7H,2C,3C,KD/9S,9D,9C,8H,QS,4D stock=AS,TC,JD",
            "draw; meld 5H 6H 7H; discard KD; take; meld 9S 9D 9C; extend 0 5H 6H 7H 8H; discard QS; draw");
  RecentMoves recent_moves = recent_moves_of(view_of(game, 0));
  CHECK(recent_moves.melds[0].owner == 0);
  CHECK(recent_moves.melds[0].new_cards == 0b1000);
  CHECK(recent_moves.melds[1].owner == 1);
  CHECK(recent_moves.melds[1].new_cards == 0b111);
  CHECK(recent_moves.turns[1] == LastTurn{false, card("KD"), card("QS")});

  run(game, "discard AS; draw");
  recent_moves = recent_moves_of(view_of(game, 0));
  CHECK(recent_moves.melds[1].new_cards == 0);
  CHECK(recent_moves.turns[1] == LastTurn{true});
}

}  // namespace
}  // namespace cartes::rami
