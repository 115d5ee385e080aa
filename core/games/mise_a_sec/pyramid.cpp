// « La pyramide ».
#include <algorithm>

#include "cards/lists.h"
#include "mise_a_sec/finale.h"
#include "mise_a_sec/runner.h"

namespace cartes::sec {

bool has_hand(const Game& game, int seat) {
  if (game.view.pyramid->cards.empty()) return game.view.seats[seat].cards.size() == kHandSize;
  return has_index(game.face_down, seat) && game.face_down[seat].size() == kHandSize;
}

void Runner::begin_pyramid() {
  view.phase = Phase::Pyramid;
  view.pyramid.emplace();
  events.push_back({.kind = Event::Kind::PyramidBegan});
  for (Seat& seat : view.seats) {
    game.before_pyramid.push_back(seat.cards);
    if (seat.has_left) continue;
    while (std::ssize(seat.cards) > kHandSize) seat.cards.erase(seat.cards.begin());
    while (std::ssize(seat.cards) < kHandSize) seat.cards.push_back(draw());
  }
}

// The hands leave the view, and so does all that names one of their cards.
void Runner::turn_hands_down() {
  Cards hidden;
  for (Seat& seat : view.seats) {
    const bool is_hand = seat.cards.size() == kHandSize;
    const Cards& hand = game.face_down.emplace_back(is_hand ? seat.cards : Cards());
    hidden.insert(hidden.end(), hand.begin(), hand.end());
    seat.cards.clear();
  }
  const auto is_hidden = [&](Card card) { return contains(hidden, card); };
  std::erase_if(view.out, is_hidden);
  for (PastAnswer& past : view.history) {
    if (std::ranges::none_of(past.cards, is_hidden)) continue;
    past.cards.clear();
    past.choice.reset();
  }
  view.last.reset();
  view.calls.clear();
  view.redo = Redo::Closed;
  game.before_pyramid.clear();
}

void Runner::flip() {
  view.pyramid->replacement.reset();
  Cards& cards = view.pyramid->cards;
  if (cards.size() == kPyramidSize) return begin_road();
  if (cards.empty()) turn_hands_down();
  cards.push_back(
      draw(Event{.kind = Event::Kind::Flipped, .amount = row_of(static_cast<int>(cards.size()))}));
}

void Runner::claim(int seat, int target) {
  view.pyramid->replacement.reset();
  view.pyramid->claims.push_back({static_cast<int>(view.pyramid->cards.size()) - 1, seat, target});
  view.phase = Phase::Claim;
  view.player = target;
  events.push_back({.kind = Event::Kind::Claimed, .seat = seat});
}

void Runner::challenge() {
  events.push_back({.kind = Event::Kind::Challenged, .seat = view.player});
  view.phase = Phase::Show;
  view.player = view.pyramid->claims.back().claimant;
}

void Runner::show(int place) {
  Claim& made = view.pyramid->claims.back();
  Card& held = game.face_down[made.claimant][place];
  const bool is_true = held.rank() == view.pyramid->cards.back().rank();
  made.shown = held;
  made.place = place;
  made.is_last = !is_true && on_water_break(view, made.claimant);
  // It may have come from an earlier deck.
  if (!contains(game.deck, held) && !contains(view.out, held)) view.out.push_back(held);
  events.push_back({.kind = Event::Kind::Shown,
                    .seat = made.claimant,
                    .card = held,
                    .verdict = is_true ? Verdict::Right : Verdict::Wrong});
  close_claim(is_true ? Claim::Result::Proved : Claim::Result::Caught);

  held = draw(Event{.kind = Event::Kind::Replaced, .seat = made.claimant});
  std::erase(view.out, held);
  view.pyramid->replacement = held;
}

void Runner::close_claim(Claim::Result result) {
  Claim& made = view.pyramid->claims.back();
  made.result = result;
  view.phase = Phase::Pyramid;
  if (result == Claim::Result::Skipped) return;
  made.drink = drink(result == Claim::Result::Caught ? made.claimant : made.target,
                     result == Claim::Result::Believed ? stake(view) : challenged_stake(view));
}

}  // namespace cartes::sec
