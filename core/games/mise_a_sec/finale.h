#pragma once

#include <algorithm>

#include "mise_a_sec/view.h"

// The figures of « la pyramide » and « l'autoroute », and what follows from a view of them.
namespace cartes::sec {

inline constexpr int kHandSize = 4;
inline constexpr int kPyramidRows = 4;
inline constexpr int kPyramidSize = 10;
inline constexpr int kRoadLength = 5;
inline constexpr int kMaxMisses = 5;

// The row, from 1, of the pyramid's card of that index. It is also that card's stake.
constexpr int row_of(int card) { return card < 4 ? 1 : card < 7 ? 2 : card < 9 ? 3 : 4; }

// What the loser of a challenge drinks.
inline int challenged_stake(const View& view) { return 2 * stake(view); }
// In the rounds. Whoever has the most takes the road.
int count_wrong_answers(const View& view, int seat);

// The latest claim, if it is about the card that turned last; else null.
inline const Claim* current_claim(const Pyramid& pyramid) {
  const bool has_one = !pyramid.claims.empty() && pyramid.claims.back().card + 1 == std::ssize(pyramid.cards);
  return has_one ? &pyramid.claims.back() : nullptr;
}

inline bool is_miss(const RoadGuess& made) { return made.guess.verdict != Verdict::Right; }
// kRoadLength once the rider is across.
inline int step_of(const Road& road) {
  return road.guesses.empty() || is_miss(road.guesses.back()) ? 0 : road.guesses.back().step + 1;
}
inline int misses_of(const Road& road) {
  return static_cast<int>(std::ranges::count_if(road.guesses, is_miss));
}
inline bool is_finished(const Road& road) {
  return step_of(road) == kRoadLength || misses_of(road) >= kMaxMisses;
}
inline bool has_road_guess(const View& view) { return view.road && !view.road->guesses.empty(); }

}  // namespace cartes::sec
