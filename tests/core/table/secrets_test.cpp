// What a seat is given must not change when the cards hidden from it do. tests/conformance checks every
// game's views and events; these cases need to know what one move reveals.
#include <span>

#include "tables.h"

namespace cartes {
namespace {

TEST_CASE("a drawn card is told to its player, and to nobody else") {
  LocalTable table = table_at("hands=5H,6H/9S,9D stock=KC");
  const MoveResult drawn = table.submit(0, 0, "draw");
  const auto told = [&](int seat) {
    return table.update_for(seat, drawn.events).events.back().as<rami::Event>().cards;
  };
  CHECK(told(0) == cards("KC"));
  CHECK(told(1).empty());
  CHECK(told(kNoSeat).empty());
}

TEST_CASE(
    "laying, undoing and discarding tell the others nothing about the rest of the hand, nor its order") {
  const auto given = [](const std::string& hand) {
    LocalTable table = table_at("phase=play hands=" + hand + "/2C,3D");
    std::vector<Update> updates;
    for (const char* move : {"meld 5H 6H 7H", "undo", "discard 6H"}) {
      const MoveResult result = table.submit(0, table.revision(), move);
      REQUIRE(result.ok());
      for (const int seat : {kNoSeat, 1}) updates.push_back(table.update_for(seat, result.events));
    }
    return updates;
  };
  CHECK(given("5H,6H,7H,KS,9D") == given("JK,7H,4C,5H,6H"));
}

TEST_CASE("Mise à Sec gives the same until a card is turned, whatever the order of the deck") {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    LocalTable real = varied_sec_table(seed);
    for (Random random{seed}; real.is_playing();) {
      const sec::Action action = legal_move(sec_view(real), random);
      const std::string move = to_text(action);
      const int player = sec::LinkTypes::seat_to_play(sec_view(real), action);
      TableState state = real.state();
      const MoveResult result = real.submit(player, real.revision(), move);
      REQUIRE(result.ok());
      // The cards that the move left in the deck are still hidden. A new deck keeps none of the old one's.
      Cards& deck = state.matches.front().state.as<sec::Game>().deck;
      const std::size_t left = real.referee()->state.as<sec::Game>().deck.size();
      if (left > deck.size()) continue;
      std::span hidden(deck.data(), left);
      random.shuffle(hidden);
      Table other = Table::open(state).value();
      const MoveResult other_result = other.submit(player, other.revision(), move);
      for (const int seat : {kNoSeat, 0, player})
        REQUIRE(real.update_for(seat, result.events) == other.update_for(seat, other_result.events));
    }
  }
}

}  // namespace
}  // namespace cartes
