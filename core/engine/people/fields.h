#pragma once

#include "json/fields.h"
#include "people/evening.h"
#include "people/names.h"
#include "people/player.h"

// The JSON form of people and their totals. A change here is a new format version.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<Level> = "beginner easy normal expert greedy";

// An unnamed player is named in the language of the program that reads the text.
inline void name_by_number(std::string& name, int number) {
  if (number > 0 && number < kNumberLimit) name = default_name(number - 1);
}

template <Json Archive>
void serialize(Archive& archive, Person& person) {
  field(archive, "id", person.id);
  field(archive, "name", person.name);
  field(archive, "typed", person.typed);
  field(archive, "emoji", person.emoji);
  field(archive, "games", person.totals.games);
  field(archive, "sips", person.totals.sips);
  field(archive, "points", person.totals.points);
  field(archive, "wins", person.totals.wins);
  field_since(2, archive, "abstains", person.abstains);
  sparse_field(archive, "elsewhere", person.totals.elsewhere);
  sparse_field(archive, "number", person.number);
  if constexpr (Archive::is_loading::value) {
    if (person.typed.empty()) name_by_number(person.name, person.number);
  }
}

template <Json Archive>
void serialize(Archive& archive, People& people) {
  field(archive, "people", people.all);
  field(archive, "games", people.games);
  field_since(3, archive, "next_id", people.next_id);
  sparse_field(archive, "used", people.used);
}

// A room's frames identify a player by their chair alone.
template <Json Archive>
void serialize(Archive& archive, Player& player) {
  field(archive, "id", archive.is_wire ? player.chair : player.id);
  field(archive, "name", player.name);
  field(archive, "emoji", player.emoji);
  field(archive, "abstains", player.abstains);
  field(archive, "deals", player.deals);
  field(archive, "bot", player.bot);
  sparse_field(archive, "character", player.character);
  sparse_field(archive, "absent", player.is_absent);
  sparse_field(archive, "number", player.number);
  if (!archive.is_wire) sparse_field(archive, "chair", player.chair);
  if constexpr (Archive::is_loading::value) name_by_number(player.name, player.number);
}

template <Json Archive>
void serialize(Archive& archive, Evening& evening) {
  field(archive, "last_move", evening.last_move);
  field(archive, "latest_move", evening.latest_move);
}

}  // namespace cartes::json
