#include <doctest/doctest.h>

#include <algorithm>

#include "card_literals.h"
#include "cards/random.h"

namespace cartes {

TEST_CASE("every card survives its notation") {
  Cards all = full_deck();
  all.push_back(Card::joker());
  CHECK(cards(to_text(all)) == all);
  CHECK(card("TH") == Card(10, Suit::Hearts));
}

TEST_CASE("bad notation is refused") {
  for (const char* text : {"1H", "5", "5X", "10H", "5h", "5H,", ",5H", "5H,,6H"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_cards(text, ','));
  }
}

TEST_CASE("the generator gives SplitMix64's published values") {
  Random random{1234567};
  CHECK(random.next() == 6457827717110365317U);
  CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("a shuffle reaches every place about equally") {
  Random random{7};
  std::array<int, kDeckSize> landings{};
  for (int trial = 0; trial < 100 * kDeckSize; ++trial) {
    Cards deck = full_deck();
    random.shuffle(deck);
    ++landings[std::ranges::find(deck, card("AS")) - deck.begin()];
  }
  CHECK(std::ranges::min(landings) > 60);
  CHECK(std::ranges::max(landings) < 140);
}

}  // namespace cartes
