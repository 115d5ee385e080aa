// « L'autoroute ».
#include <algorithm>

#include "mise_a_sec/finale.h"
#include "mise_a_sec/runner.h"

namespace cartes::sec {

int count_wrong_answers(const View& view, int seat) {
  return static_cast<int>(std::ranges::count_if(view.history, [&](const PastAnswer& past) {
    return past.player == seat && !past.is_taken_back && past.verdict != Verdict::Right;
  }));
}

void Runner::begin_road() {
  int rider = kNobody;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (is_playing(view, seat) &&
        (rider == kNobody || count_wrong_answers(view, seat) > count_wrong_answers(view, rider)))
      rider = seat;
  }
  if (!has_road(view.options.finale) || rider == kNobody) return end_game();
  view.phase = Phase::Road;
  view.player = rider;
  view.road.emplace();
  events.push_back({.kind = Event::Kind::RoadBegan, .seat = rider});
  while (view.road->cards.size() < kRoadLength) view.road->cards.push_back(draw());
}

void Runner::ride(Choice choice) {
  Road& road = *view.road;
  settle_calls();
  const int step = step_of(road);
  RoadGuess made{step, road.cards[step], reveal(Event::Kind::Revealed, choice)};
  road.cards[step] = made.guess.card;
  if (is_miss(made)) made.drink = drink(view.player, stake(view));
  road.guesses.push_back(made);
  // The last round's last turn can no longer be taken back.
  view.last.reset();
  open_redo();
  if (is_finished(road)) end_game();
}

void Runner::take_back_ride() {
  const RoadGuess made = view.road->guesses.back();
  view.road->guesses.pop_back();
  view.road->cards[made.step] = made.covered;
  view.phase = Phase::Road;
  cancel(made.drink);
}

}  // namespace cartes::sec
