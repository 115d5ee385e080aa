#pragma once

#include <optional>

#include "people/roster.h"

// Works out which person of the evening each row of a roster stands for.
namespace cartes {

struct Lineup {
  // The players as `seated` returns them, but each with their person's id and « Ne boit pas ».
  std::vector<Player> players;
  // The people as they will be once these players are seated.
  People people;
};

Lineup line_up(Roster roster, const People& people);

// Numbers the rows that share a name (« Léa », « Léa 2 »), so that moving or removing a row cannot swap two
// people. The row that bore the name in the last game keeps it, be it « Joueur 2 ».
void number_duplicate_names(Roster& roster, const People& people);

// A new name typed over someone who has a total: only the players know if it is the same person.
struct Renaming {
  int seat = 0;
  std::string name;
  Person before;
};

std::optional<Renaming> find_renaming(const Roster& roster, const People& people, const Lineup& lineup);

// Who deals or starts next, as a seat of `next`: the one after the player who had `seat` in `last`. If that
// player has left, it is the first player after them in `last` who still plays.
int seat_following(const std::vector<Player>& last, int seat, const std::vector<Player>& next);

}  // namespace cartes
