#include "probe.h"
#include "rami/module.h"
#include "rami/rules/game.h"
#include "random_moves.h"

namespace cartes::rami {
namespace {

std::string random_move(const Data& view, Random& random) {
  for (;;) {
    // A time-out is not for a player to ask.
    const Action move = legal_move(view.as<View>(), random);
    if (move.kind != ActionKind::Timeout) return to_text(move);
  }
}

void scramble(Data& state, int seat, Random& random) {
  auto& game = state.as<Game>();
  const Cards held = game.seats[game.player].hand;
  std::vector<Card*> places;
  for (Card& card : game.stock) places.push_back(&card);
  for (int other = 0; other < std::ssize(game.seats); ++other) {
    for (Card& card : game.seats[other].hand) {
      // The hands are shown once the round is over, and decide who won.
      if (other != seat && game.phase != Phase::Over) places.push_back(&card);
    }
  }
  for (Card* place : places) std::swap(*place, *pick(places, random));
  if (seat != game.player) {
    if (game.drawn) game.drawn = pick(game.seats[game.player].hand, random);
    for (Position& position : game.undo) {
      // Everyone saw the cards that were laid since.
      for (const Card card : held) position.hand = without(position.hand, {card}).value_or(position.hand);
      position.hand = joined(position.hand, game.seats[game.player].hand);
    }
  }
  // The players' review shows every draw, once the round is over.
  if (game.phase != Phase::Over)
    std::erase_if(game.past_turns, [&](const PastTurn& past) { return past.seat != seat; });
  for (PastTurn& past : game.past_turns) {
    if (seat == kNoSeat && past.from_stock) past.from_stock = Card::joker();
  }
  game.random.state = random.next();
}

const bool kHasProbe = conformance::add_probe(kId, {random_move, scramble});

}  // namespace
}  // namespace cartes::rami
