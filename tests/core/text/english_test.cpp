#include <doctest/doctest.h>

#include "card_literals.h"
#include "games/rami/text/words.h"
#include "people/names.h"
#include "text/translation.h"

namespace cartes::text {
namespace {

TEST_CASE("English has its own plurals, possessives, indices and unnamed players, and French comes back") {
  set_language("en", translation("en"));
  CHECK(point_count(0) == "0\u00A0points");
  CHECK(point_count(1) == "1\u00A0point");
  CHECK(turn_of("Zoé") == "Zoé’s turn…");
  CHECK(the_cards(cards("AS QH JK")) == "the ace of spades, the queen of hearts and the joker");
  CHECK(meld_name(cards("9S 9H JK")) == "set of three 9s");
  CHECK(rank_index(kJack) == "J");
  CHECK(default_name(2) == "Player 3");
  set_language("fr", {});
  CHECK(rank_index(kJack) == "V");
  CHECK(default_name(2) == "Joueur 3");
}

}  // namespace
}  // namespace cartes::text
