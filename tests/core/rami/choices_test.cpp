#include "rami/assist/choices.h"

#include "rami/assist/arrange.h"
#include "rami/assist/guidance.h"
#include "script.h"

namespace cartes::rami {
namespace {

View playing(const std::string& setup) { return view_of(game_from("phase=play " + setup), 0); }

std::string ways(const std::string& setup, std::string_view selected) {
  const Choices choices = ways_to_lay(playing(setup), cards(selected));
  REQUIRE(choices.actions.empty() == choices.refusal.has_value());
  return choices.refusal ? verdict(choices.refusal) : to_text(choices.actions);
}

std::string arranged(std::string_view hand) {
  return text(melds_first({.hand = cards(hand)}, sorted_by_suit));
}

TEST_CASE("Selected cards offer every legal way to lay them") {
  CHECK(ways("hands=7H,5H,6H,2C/5S", "7H 5H 6H") == "meld 5H 6H 7H");
  CHECK(ways("hands=9H,2C/5S table=9S,9D,JK/6H,7H,8H opened=1,1", "9H") ==
        "swap 0 9H; extend 0 9S 9D JK 9H; extend 1 6H 7H 8H 9H");
  CHECK(ways("hands=8H,9H,TH,2C/5S table=5H,6H,7H opened=1,1", "TH 8H 9H") ==
        "meld 8H 9H TH; extend 0 5H 6H 7H 8H 9H TH");
}

TEST_CASE("Selected cards that cannot be laid get the most helpful refusal") {
  CHECK(ways("hands=KC,AC,2C,5D/5S", "2C AC KC") == "ace_wraps");
  CHECK(ways("hands=8H,2C/5S table=5H,6H,7H", "8H") == "not_opened");
  CHECK(ways("hands=6H,2C/5S table=5H,JK,7H", "6H") == "not_opened");
  CHECK(ways("hands=8H,2C/5S table=5H,6H,7H", "2C") == "too_few_cards");
  CHECK(ways("hands=8H/5S table=5H,6H,7H opened=1,1", "8H") == "last_card");
  CHECK(ways("hands=5H,6H,7H,2C/5S phase=draw", "5H 6H 7H") == "must_draw");
  const View view = playing("hands=8S,6H,2C/5S table=5H,JK,7H opened=1,1");
  CHECK(verdict(ways_onto(view, 0, cards("8S")).refusal) == "wrong_suit");
  CHECK(verdict(ways_onto(view, 1, cards("8S")).refusal) == "no_such_meld");
  CHECK(verdict(ways_to_swap(view, 0, cards("6H 8S")).refusal) == "one_card_only");
}

TEST_CASE("A card about to be discarded is known to be layable") {
  const View view = playing("hands=8H,2C,3C,4C,KD,9S,QS,JK,JK/5S table=5H,6H,7H opened=1,1");
  CHECK(could_be_laid(view, card("8H")));
  CHECK(could_be_laid(view, card("3C")));
  CHECK(could_be_laid(view, card("9S")));
  CHECK_FALSE(could_be_laid(view, card("KD")));
  CHECK_FALSE(could_be_laid(playing("hands=8H,2C/5S table=5H,6H,7H"), card("8H")));
  CHECK_FALSE(could_be_laid(playing("hands=6H/5S table=5H,JK,7H opened=1,1"), card("6H")));
}

TEST_CASE("A move that strands a recovered joker is not offered") {
  const auto offered = [](const View& view, std::string_view selected) {
    const Choices choices = without_dead_ends(view, ways_to_lay(view, cards(selected)));
    return choices.refusal ? verdict(choices.refusal) : to_text(choices.actions);
  };
  const View last_card = playing("hands=4C/5S table=4S,4D,JK opened=1,1");
  CHECK(offered(last_card, "4C") == "joker_stranded");
  CHECK(main_move(last_card, cards("4C"), {}, {}) == MainMove::Discard);
  CHECK(offered(playing("hands=4C,KD/5S table=4S,4D,JK opened=1,1"), "4C") ==
        "swap 0 4C; extend 0 4S 4D JK 4C");
  const View full = playing("hands=4C,KD/5S table=4S,4D,4H,JK opened=1,1");
  CHECK(offered(full, "4C") == "joker_stranded");
  CHECK_FALSE(could_be_laid(full, card("4C")));
  const View owing = view_of(after("hands=4C,4H,KD/5S table=4S,4D,JK opened=1,1 phase=play", "swap 0 4C"), 0);
  CHECK(offered(owing, "4H") == "joker_stranded");
}

TEST_CASE("Cards that fit are refused by the table rule that bars them") {
  const View opening =
      view_of(after("layoff=next phase=play hands=9S,9D,9C,8H,2C/5S table=5H,6H,7H", "meld 9S 9D 9C"), 0);
  CHECK(verdict(ways_to_lay(opening, cards("8H")).refusal) == "just_opened");
  CHECK_FALSE(could_be_laid(opening, card("8H")));
  const std::string setup = "swapped=new phase=play table=5H,JK,7H/9S,9D,JK opened=1,1 hands=6H,9H,2C,KD/5S";
  CHECK(verdict(ways_to_lay(view_of(after(setup, "swap 0 6H"), 0), cards("JK")).refusal) ==
        "joker_needs_new_meld");
  const View view = playing(setup);
  CHECK_FALSE(could_be_laid(view, card("6H")));
  CHECK(to_text(without_dead_ends(view, ways_to_lay(view, cards("9H"))).actions) == "extend 1 9S 9D JK 9H");
}

TEST_CASE("A meld cannot be laid once another opening has raised the bar above it") {
  const Game game = after("raise=on phase=play player=1 hands=2C,3C,4C,KD/KS,KH,KC,5S,6D stock=9H",
                          "meld KS KH KC; discard 5S; draw");
  CHECK_FALSE(could_be_laid(view_of(game, 0), card("3C")));
}

TEST_CASE("A hand sorts by suit or by rank, jokers last") {
  CHECK(text(sorted_by_suit(cards("JK 2D KS AC AS 2H"))) == "AS KS 2H AC 2D JK");
  CHECK(text(sorted_by_rank(cards("JK 2D KS AC AS 2H"))) == "AS AC 2H 2D KS JK");
}

TEST_CASE("A hand is arranged into its best melds, then the rest") {
  CHECK(arranged("9D 5H KC 7H 2S 6H 9S AC") == "5H 6H 7H 2S 9S AC KC 9D");
  CHECK(arranged("2C KH JK 3C QH") == "QH KH JK 2C 3C");
  CHECK(arranged("9S 9S JK") == "9S 9S JK");
  CHECK(arranged("9S 9H 9D") == "9S 9H 9D");
  CHECK(arranged("").empty());
}

TEST_CASE("An action reads back from its text, and malformed text is refused") {
  for (const std::string move : {"draw", "take", "meld 5H JK 7H", "extend 12 4H 5H JK", "swap 0 6H",
                                 "discard JK", "pass", "undo", "timeout"}) {
    CHECK(to_text(parse_action(move).value()) == move);
  }
  for (const char* move : {"", " ", "fly", "draw 5H", "meld", "meld 5X", "extend", "extend 5H 6H", "swap 0",
                           "swap 1x 6H", "swap 99999999999 6H", "discard 5H 6H"}) {
    CHECK_FALSE(parse_action(move));
  }
}

}  // namespace
}  // namespace cartes::rami
