#include "rami/game.h"

#include <algorithm>

namespace cartes::rami {

Game deal(int players, int first_seat, std::uint64_t seed) {
  Game game{.stock = full_pack(), .player = first_seat, .random = {seed}};
  game.random.shuffle(game.stock);
  const auto deal_to = [&](Cards& cards) {
    cards.push_back(game.stock.back());
    game.stock.pop_back();
  };
  game.seats.resize(players);
  for (Seat& seat : game.seats) {
    while (seat.hand.size() < kHandSize) deal_to(seat.hand);
  }
  deal_to(game.discard);
  return game;
}

bool run_clock(Game& game, int elapsed_ms) {
  if (game.phase == Phase::Over) return false;
  game.clock_ms -= std::clamp(elapsed_ms, 0, game.clock_ms);
  return game.clock_ms == 0;
}

bool reorder_hand(Game& game, int seat, const Cards& hand) {
  if (seat < 0 || seat >= std::ssize(game.seats)) return false;
  if (without(game.seats[seat].hand, hand) != Cards()) return false;
  game.seats[seat].hand = hand;
  return true;
}

Position position_of(const Game& game) {
  const Seat& seat = game.seats[game.player];
  return {seat.hand, game.table, seat.opened, game.owed};
}

std::vector<int> winners(const Game& game) {
  std::vector<int> seats;
  if (game.phase != Phase::Over) return seats;
  int fewest = points(game.seats[0].hand);
  for (const Seat& seat : game.seats) fewest = std::min(fewest, points(seat.hand));
  for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
    if (points(game.seats[seat].hand) == fewest) seats.push_back(seat);
  }
  return seats;
}

}  // namespace cartes::rami
