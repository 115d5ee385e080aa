#pragma once

#include <algorithm>

#include "cards/outcome.h"
#include "json/fields.h"
#include "table/game.h"

// For the file in which a game implements Game.
namespace cartes {

// The game's refusals need a `name_of`, and its events a `serialize`.
template <class Refusal, class Event>
MoveResult result_of(Outcome<Refusal, Event> outcome) {
  if (outcome.refusal) return {name_of(*outcome.refusal)};
  MoveResult result;
  for (Event& event : outcome.events) result.events.push_back(json::data_of(std::move(event)));
  return result;
}

// Counts a finished game for everyone who played it.
inline void add_finished_game(People& people, const Match& match, const std::vector<int>& scores,
                              const std::vector<int>& winners) {
  add_to(people.games, 1);
  for (int seat = 0; seat < std::ssize(match.players); ++seat) {
    Totals& totals = people.find(match.players[seat].id)->totals;
    add_to(totals.games, 1);
    add_to(totals.wins, static_cast<int>(std::ranges::count(winners, seat)));
    add_to(totals.points, scores[seat]);
  }
}

}  // namespace cartes
