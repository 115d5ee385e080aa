#include "rami/rules/game.h"

#include <algorithm>

namespace cartes::rami {

Game deal(int players, int first_seat, std::uint64_t seed, const Rules& rules) {
  Game game{.stock = full_pack(rules),
            .player = first_seat,
            .clock_ms = turn_ms(rules),
            .random = {seed},
            .rules = rules};
  game.random.shuffle(game.stock);
  const auto deal_to = [&](Cards& cards) {
    cards.push_back(game.stock.back());
    game.stock.pop_back();
  };
  game.seats.resize(players);
  for (Seat& seat : game.seats) {
    while (std::ssize(seat.hand) < rules.cards) deal_to(seat.hand);
  }
  deal_to(rules.extra_card ? game.seats[first_seat].hand : game.discard);
  if (rules.extra_card) game.phase = Phase::Play;
  return game;
}

bool run_clock(Game& game, int elapsed_ms) {
  if (game.phase == Phase::Over || game.rules.clock == 0) return false;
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
  return {seat.hand,          game.table, seat.opened,          game.jokers_owed,    game.rules,
          game.opening_melds, game.taken, game.highest_opening, game.has_just_opened};
}

std::vector<int> winners(const Game& game) {
  std::vector<int> seats;
  if (game.phase != Phase::Over) return seats;
  int fewest = points(game.seats[0].hand, game.rules);
  for (const Seat& seat : game.seats) fewest = std::min(fewest, points(seat.hand, game.rules));
  for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
    if (points(game.seats[seat].hand, game.rules) == fewest) seats.push_back(seat);
  }
  return seats;
}

bool went_out_dry(const Game& game) {
  const Seat& last = game.seats[game.player];
  return game.rules.dry && last.hand.empty() && last.opened && !game.past_turns.empty() &&
         !game.past_turns.back().start.opened;
}

std::vector<int> scores(const Game& game) {
  std::vector<int> scored;
  if (game.phase != Phase::Over) return scored;
  const bool went_out = game.seats[game.player].hand.empty();
  for (const Seat& seat : game.seats)
    scored.push_back(
        score_of({points(seat.hand, game.rules), seat.opened, went_out, went_out_dry(game)}, game.rules));
  return scored;
}

ScoreSheet sheet_of(const Game& game) {
  ScoreSheet sheet = game.earlier_rounds;
  if (game.phase == Phase::Over) sheet.add(scores(game));
  return sheet;
}

void continue_score_sheet(const Game& last, Game& next) {
  if (!last.rules.is_match() && with_clock(last.rules, next.rules.clock) == next.rules)
    next.earlier_rounds = sheet_of(last);
}

std::optional<Refusal> check_next_round(const Game& game) {
  if (game.phase != Phase::Over) return Refusal::RoundUnderWay;
  if (!match_winners(sheet_of(game), game.rules).empty()) return Refusal::MatchOver;
  return std::nullopt;
}

}  // namespace cartes::rami
