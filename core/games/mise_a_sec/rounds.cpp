// The rounds of questions.
#include <algorithm>
#include <ranges>

#include "cards/lists.h"
#include "mise_a_sec/highlights.h"
#include "mise_a_sec/runner.h"

namespace cartes::sec {

void Runner::begin_round() {
  game.skipped.clear();
  events.push_back({.kind = Event::Kind::RoundBegan, .seat = view.dealer, .amount = view.round});
  begin_turn(seat_after(view, view.dealer));
}

void Runner::begin_turn(int player) {
  view.player = player;
  view.phase = Phase::Guess;
  game.calls.clear();
  events.push_back({.kind = Event::Kind::TurnBegan, .seat = player});
  Cards& cards = view.seats[player].cards;
  while (std::ssize(cards) < references_needed(question(view)))
    cards.push_back(draw(Event{.kind = Event::Kind::ReferenceDrawn, .seat = player}));
}

int Runner::next_after(int seat) const {
  for (std::size_t step = 0; step < view.seats.size(); ++step) {
    seat = seat_after(view, seat);
    if (seat == view.dealer || !contains(game.skipped, seat)) break;
  }
  return seat;
}

void Runner::end_turn() {
  if (const int next = next_after(view.player); next != view.dealer && next != view.player)
    return begin_turn(next);
  if (view.round + 1 < std::ssize(view.options.rounds)) {
    ++view.round;
    if (view.options.rotating_dealer) view.dealer = seat_after(view, view.dealer);
    return begin_round();
  }
  if (view.options.finale == Finale::Off) return end_game();
  game.calls.clear();
  // Whoever came during the last round plays the finale.
  for (Seat& seat : view.seats) seat.first_round = std::min(seat.first_round, view.round);
  has_pyramid(view.options.finale) ? begin_pyramid() : begin_road();
}

Reveal Runner::reveal(Event::Kind kind, Choice choice) {
  const Verdict verdict = judge(choice, references(view), game.deck.back());
  return {choice, draw(Event{.kind = kind, .seat = view.player, .verdict = verdict}), verdict};
}

void Runner::guess(Choice choice) {
  settle_calls();
  view.last = Answer{view.round, view.player, view.dealer, references(view)};
  view.history.push_back(past_answer_of(view, choice, game.deck.back()));
  view.last->guess = reveal(Event::Kind::Revealed, choice);
  view.seats[view.player].cards.push_back(view.last->guess.card);
  if (view.last->guess.verdict != Verdict::Right) {
    settle(view.player, stake(view));
  } else if (view.options.double_or_nothing) {
    view.phase = Phase::Double;
  } else {
    win();
  }
}

void Runner::double_on(Choice color) {
  const Reveal doubled = reveal(Event::Kind::DoubleRevealed, color);
  view.last->doubled = doubled;
  view.seats[view.player].cards.push_back(doubled.card);
  if (!view.history.empty() && !view.history.back().doubled) {
    PastAnswer& past = view.history.back();
    past.doubled = doubled.verdict;
    if (!past.cards.empty()) past.cards.push_back(doubled.card);
  }
  doubled.verdict == Verdict::Right ? win() : settle(view.player, stake(view));
}

void Runner::win() {
  const std::vector<int> seats = receivers(view);
  if (seats.size() > 1) {
    view.phase = Phase::Give;
  } else {
    settle(seats.empty() ? kNobody : seats.front(), winnings(view));
  }
}

void Runner::settle(int seat, int due) {
  view.last->drink = drink(seat, due);
  open_redo();
  end_turn();
}

// The cards that an untouched finale has drawn stay out of the deck, like those of the turn.
void Runner::take_back_turn() {
  for (std::size_t seat = 0; seat < game.before_pyramid.size(); ++seat)
    view.seats[seat].cards = game.before_pyramid[seat];
  game.before_pyramid.clear();
  view.pyramid.reset();
  view.road.reset();

  const Answer answer = *std::exchange(view.last, std::nullopt);
  cancel(*answer.drink);
  Cards& cards = view.seats[answer.player].cards;
  for (const auto& shown : {answer.doubled, std::optional(answer.guess)}) {
    const auto kept = shown ? std::ranges::find(std::views::reverse(cards), shown->card) : cards.rend();
    if (kept != cards.rend()) cards.erase(std::next(kept).base());
  }
  for (Seat& seat : view.seats) seat.first_round = std::min(seat.first_round, answer.round + 1);
  if (!view.history.empty()) view.history.back().is_taken_back = true;
  view.round = answer.round;
  view.dealer = answer.dealer;
  begin_turn(answer.player);
}

}  // namespace cartes::sec
