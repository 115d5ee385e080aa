#include <set>

#include "script.h"

namespace cartes::rami {
namespace {

std::string judged(std::string_view meld) { return verdict(check_meld(cards(meld))); }
std::string judged(std::string_view meld, std::string_view extended) {
  return verdict(check_extension(cards(meld), cards(extended)));
}

std::string listed(const PossibleMelds& found) {
  std::string list = found.refusal ? verdict(found.refusal) : "";
  for (const Cards& meld : found.melds) list += (list.empty() ? "" : " / ") + text(meld);
  return list;
}

TEST_CASE("A set is three or four suits of one rank") {
  CHECK(judged("KH KS KD") == "ok");
  CHECK(judged("JK KS JK KD") == "ok");
  CHECK(judged("KH KS") == "too_few_cards");
  CHECK(judged("") == "too_few_cards");
  CHECK(judged("KH KS KD KS") == "twin_suits");
  CHECK(judged("KH JK KH") == "twin_suits");
  CHECK(judged("KH KS KD KC JK") == "set_too_large");
  CHECK(judged("KC KD AD") == "mixed_suits");
}

TEST_CASE("A run is consecutive cards of one suit, written low to high") {
  CHECK(judged("5H 6H 7H") == "ok");
  CHECK(judged("5H 6H 8H") == "gap");
  CHECK(judged("5H 6H 7D") == "mixed_suits");
  CHECK(judged("5H 6H 6H 7H") == "duplicate_rank");
  CHECK(judged("7H 6H 5H") == "out_of_order");
  CHECK(judged("5H 7H JK") == "out_of_order");
}

TEST_CASE("The ace sits at one end and never wraps") {
  CHECK(judged("AC 2C 3C") == "ok");
  CHECK(judged("QC KC AC") == "ok");
  CHECK(judged("JK 2C 3C") == "ok");
  CHECK(judged("KC AC 2C") == "ace_wraps");
  CHECK(judged("KC JK 2C") == "ace_wraps");
  CHECK(judged("QC KC AC JK") == "ace_wraps");
  CHECK(judged("JK AC 2C") == "ace_wraps");
  const std::string middle = " 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS";
  CHECK(judged("AS" + middle) == "ok");
  CHECK(judged(middle.substr(1) + " AS") == "ok");
  CHECK(judged("AS" + middle + " AS") == "two_aces");
  CHECK(judged("AS" + middle + " JK") == "run_too_long");
  CHECK(judged("JK" + middle + " JK") == "run_too_long");
}

TEST_CASE("A meld holds at least as many naturals as jokers") {
  CHECK(judged("5H JK JK") == "too_many_jokers");
  CHECK(judged("JK JK JK") == "too_many_jokers");
  CHECK(judged("5H JK JK 8H") == "ok");
  CHECK(judged("5H JK JK 8H", "5H JK JK 8H JK") == "too_many_jokers");
  CHECK(judged("5H JK JK 8H", "5H JK JK 8H JK TH") == "ok");
}

TEST_CASE("An extension leaves every card of a run at its place") {
  CHECK(judged("5H 6H JK", "3H 4H 5H 6H JK 8H") == "ok");
  CHECK(judged("5H 6H JK", "JK 5H 6H 7H") == "meld_altered");
  CHECK(judged("5H 6H JK", "5H 6H 7H JK") == "meld_altered");
  CHECK(judged("5H 6H 7H", "6H 7H 8H") == "meld_altered");
  CHECK(judged("5H 6H 7H", "5H 6H 7H") == "nothing_added");
  CHECK(judged("AS 2S 3S", "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS") == "meld_altered");
  CHECK(judged("9S 9D JK", "9H JK 9D 9S") == "ok");
}

TEST_CASE("A joker stands for the card at its place, or for any missing suit") {
  CHECK(text(stands_for(cards("JK 2C 3C"), 0)) == "AC");
  CHECK(text(stands_for(cards("QC KC JK"), 2)) == "AC");
  CHECK(text(stands_for(cards("JK JK KC AC"), 1)) == "QC");
  CHECK(text(stands_for(cards("9S JK 9D"), 1)) == "9H 9C");
  CHECK(stands_for(cards("9S JK 9D"), 0).empty());
  CHECK(shape_of(cards("JK KC AC")).high == kHighAce);
  CHECK(shape_of(cards("AC JK 3C")).low == kAce);
}

TEST_CASE("Loose cards are arranged in every distinct way") {
  CHECK(listed(possible_melds(cards("7H JK 5H"))) == "5H JK 7H");
  CHECK(listed(possible_melds(cards("6H JK 5H"))) == "JK 5H 6H / 5H 6H JK");
  CHECK(listed(possible_melds(cards("AH JK KH"))) == "JK KH AH");
  CHECK(listed(possible_melds(cards("JK 9D 9S"))) == "9S 9D JK");
  CHECK(listed(possible_melds(cards("2C KC AC"))) == "ace_wraps");
  CHECK(possible_melds(cards("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS")).melds.size() == 2);
  CHECK(listed(possible_extensions(cards("5H 6H 7H"), cards("JK"))) == "JK 5H 6H 7H / 5H 6H 7H JK");
  CHECK(listed(possible_extensions(cards("5H 6H 7H"), cards("9H 4H JK"))) == "4H 5H 6H 7H JK 9H");
  CHECK(possible_extensions(cards("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"), cards("AS")).melds.size() == 2);
}

TEST_CASE("Cards that do not go on a meld are told why") {
  CHECK(listed(possible_extensions(cards("QH KH AH"), cards("2H"))) == "ace_wraps");
  CHECK(listed(possible_extensions(cards("AH 2H 3H"), cards("KH"))) == "ace_wraps");
  CHECK(listed(possible_extensions(cards("5H 6H 7H"), cards("9H"))) == "gap");
  CHECK(listed(possible_extensions(cards("5H 6H 7H"), cards("8S"))) == "wrong_suit");
  CHECK(listed(possible_extensions(cards("5H 6H 7H"), cards("6H"))) == "duplicate_rank");
  CHECK(listed(possible_extensions(cards("5H JK 7H"), cards("6H"))) == "place_held_by_joker");
  CHECK(listed(possible_extensions(cards("9S 9D 9C"), cards("8S"))) == "wrong_rank");
}

TEST_CASE("The layouts of a run are exactly its orders that the rules accept") {
  Random random{5};
  int runs = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const Neighbourhood near{1 + random.below(kRankCount), 6, 1};
    Cards loose(random.below(3), Card::joker());
    for (int left = 2 + random.below(2); left > 0; --left) loose.push_back(near.card(random));
    std::ranges::sort(loose);
    const PossibleMelds found = possible_melds(loose);
    std::set<Cards> accepted;
    do {
      if (!check_meld(loose)) accepted.insert(loose);
    } while (std::ranges::next_permutation(loose).found);
    REQUIRE(accepted == std::set(found.melds.begin(), found.melds.end()));
    runs += static_cast<int>(accepted.size());
  }
  CHECK(runs > 100);
}

}  // namespace
}  // namespace cartes::rami
