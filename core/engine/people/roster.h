#pragma once

#include <optional>
#include <string>
#include <vector>

#include "people/player.h"

namespace cartes {

// Who plays the next game, in order: the list of a set-up screen, or a room's chairs.
using Roster = std::vector<Player>;

// The players as a match would seat them: clean and distinct names, and each computer player's own name,
// emoji and id. A computer player never takes a person's name.
std::vector<Player> seated(const Roster& roster);
// Ties each computer player to its character, so that moving or removing a row renames nobody.
void fix_characters(Roster& roster);
// The emoji of the computer player who has this id, or else `stored`. Older releases stored other faces.
std::string current_emoji(PersonId id, const std::string& stored);
// Makes the names that these players show distinct. Computer players are the ones numbered.
void number_namesakes(std::vector<Player>& players);

std::vector<PersonId> ids_of(const std::vector<Player>& players);
// These two give an index in the list, or -1.
int place_of(const std::vector<Player>& players, PersonId id);
int place_of_chair(const std::vector<Player>& players, ChairId chair);
bool is_named(const Player& row);
// The chosen dealer, or the first player.
int dealer_of(const Roster& roster);
// The same people in the same seats.
bool are_same_people(const Roster& some, const Roster& others);
int count_people(const Roster& roster);
// The roster must have one.
int first_person(const Roster& roster);
std::optional<Level> strongest_bot(const Roster& roster);
// The first of kEmoji that nobody has.
std::string free_emoji(const Roster& roster);

}  // namespace cartes
