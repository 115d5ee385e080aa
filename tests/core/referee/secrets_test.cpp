// What a seat is given must not change when the cards hidden from it do.
#include <doctest/doctest.h>

#include <span>

#include "referee/tables.h"

namespace cartes {
namespace {

// Trades places among all the cards that `seat` cannot see, and changes every other secret.
Referee<Rami> permuted(Referee<Rami> referee, int seat, Random& random) {
  rami::Game& game = referee.game;
  std::vector<Card*> places;
  for (Card& card : game.stock) places.push_back(&card);
  for (int other = 0; other < std::ssize(game.seats); ++other) {
    for (Card& card : game.seats[other].hand) {
      // The hands are shown once the round is over, and decide who won.
      if (other != seat && game.phase != rami::Phase::Over) places.push_back(&card);
    }
  }
  for (Card* place : places) std::swap(*place, *pick(places, random));
  if (seat != game.player) {
    if (game.drawn) game.drawn = pick(game.seats[game.player].hand, random);
    for (rami::Position& position : game.undo) position.hand = game.seats[game.player].hand;
  }
  game.past_turns.clear();
  game.random.state = random.next();
  referee.bot_seed = random.next();
  referee.computers = {};
  return referee;
}

TEST_CASE("a Rami seat's view and events are the same whatever the hidden cards are") {
  int hidden_draws = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    const int seats = 2 + static_cast<int>(seed % 3);
    Party party = party_at(rami::deal(seats, 0, seed));
    for (Random random{seed}; party.is_unfinished(GameKind::Rami); step_at_random(party, random)) {
      const int seat = random.below(seats + 1) - 1;
      Referee<Rami> real = *party.state().rami;
      Referee<Rami> other = permuted(real, seat, random);
      REQUIRE(real.game != other.game);
      REQUIRE(real.update_for(seat) == other.update_for(seat));

      const int player = real.game.player;
      if (real.game.phase != rami::Phase::Draw) continue;
      const Ruling<Rami> drawn = real.submit(player, real.revision, rami_move("draw"));
      const Ruling<Rami> other_drawn = other.submit(player, other.revision, rami_move("draw"));
      REQUIRE(drawn.ok());
      if (seat == player) {
        REQUIRE(real.update_for(seat, drawn.events).events.back().cards == Cards{*real.game.drawn});
        continue;
      }
      hidden_draws += drawn.events != other_drawn.events ? 1 : 0;
      REQUIRE(real.update_for(seat, drawn.events) == other.update_for(seat, other_drawn.events));
    }
  }
  CHECK(hidden_draws > 100);
}

TEST_CASE(
    "laying, undoing and discarding tell the others nothing about the rest of the hand, nor its order") {
  const auto given = [](const std::string& hand) {
    Referee<Rami> referee = *party_at("phase=play hands=" + hand + "/2C,3D").state().rami;
    std::vector<Update<Rami>> updates;
    for (const char* move : {"meld 5H 6H 7H", "undo", "discard 6H"}) {
      const Ruling<Rami> ruling = referee.submit(0, referee.revision, rami_move(move));
      REQUIRE(ruling.ok());
      for (const int seat : {kNoSeat, 1}) updates.push_back(referee.update_for(seat, ruling.events));
    }
    return updates;
  };
  CHECK(given("5H,6H,7H,KS,9D") == given("JK,7H,4C,5H,6H"));
}

TEST_CASE("Mise à Sec gives the same until a card is turned, whatever the order of the deck") {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Referee<Sec> real = *sec_party(seed).state().sec;
    for (Random random{seed}; real.game.view.phase != sec::Phase::Over;) {
      const sec::Action move = legal_move(real.game.view, random);
      const int player = real.game.view.player;
      Referee<Sec> other = real;
      const Ruling<Sec> ruling = real.submit(player, real.revision, move);
      // The cards that the move left in the deck are still hidden. A new deck keeps none of the old one's.
      Cards& deck = other.game.deck;
      if (real.game.deck.size() > deck.size()) continue;
      std::span hidden(deck.data(), real.game.deck.size());
      random.shuffle(hidden);
      const Ruling<Sec> other_ruling = other.submit(player, other.revision, move);
      for (const int seat : {kNoSeat, 0, player})
        REQUIRE(real.update_for(seat, ruling.events) == other.update_for(seat, other_ruling.events));
    }
  }
}

}  // namespace
}  // namespace cartes
