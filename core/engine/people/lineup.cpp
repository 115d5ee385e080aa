#include "people/lineup.h"

#include <algorithm>

#include "people/names.h"

namespace cartes {
namespace {

// Whether the person `id` abstains. A row's « Ne boit pas » does not pass from the named person who sat there
// to another known person whose name is typed in their place.
bool abstains(const Player& row, PersonId id, const People& people) {
  const Person* person = people.find(id);
  if (person == nullptr) return row.abstains;
  const Person* before = people.find(row.id);
  const bool was_another = before != nullptr && before != person && !before->typed.empty();
  return person->abstains || (row.abstains && !was_another);
}

}  // namespace

void number_duplicate_names(Roster& roster, const People& people) {
  std::vector<Player*> rows;
  std::vector<std::string> typed;
  for (const Player& row : roster) {
    const int number = row.bot || is_named(row) ? 0 : people.kept_number(row.id);
    if (number == 0) continue;
    rows.push_back(nullptr);
    typed.push_back(default_name(number - 1));
  }
  for (const bool owners : {true, false}) {
    for (Player& row : roster) {
      if (row.bot || !is_named(row)) continue;
      const Person* person = people.find(row.id);
      if (owners != (person != nullptr && name_key(person->name) == name_key(row.name))) continue;
      rows.push_back(&row);
      typed.push_back(row.name);
    }
  }
  const std::vector<std::string> names = distinct_names(typed);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (rows[index] != nullptr && names[index] != shown_name(typed[index])) rows[index]->name = names[index];
  }
}

Lineup line_up(Roster roster, const People& people) {
  number_duplicate_names(roster, people);
  Lineup lineup{seated(roster), people};
  std::vector<Person> seats;
  for (std::size_t seat = 0; seat < roster.size(); ++seat) {
    Player& player = lineup.players[seat];
    if (!player.bot) player.name = shown_name(roster[seat].name);
    seats.push_back({player.id, player.name, player.bot ? "" : player.name, player.emoji});
  }
  const std::vector<PersonId> ids = lineup.people.enrol(seats);
  for (std::size_t seat = 0; seat < roster.size(); ++seat) {
    Player& player = lineup.players[seat];
    player.id = ids[seat];
    player.abstains = abstains(roster[seat], player.id, people);
    Person& person = *lineup.people.find(player.id);
    person.abstains = player.abstains;
    player.number = player.name.empty() ? person.number : 0;
    if (player.number > 0) player.name = default_name(player.number - 1);
  }
  return lineup;
}

std::optional<Renaming> find_renaming(const Roster& roster, const People& people, const Lineup& lineup) {
  for (int seat = 0; seat < std::ssize(roster); ++seat) {
    const Player& player = lineup.players[seat];
    const Person* before = people.find(player.id);
    if (before == nullptr || before->typed.empty() || !is_named(roster[seat])) continue;
    const Totals& totals = before->totals;
    const bool is_known = before->answers_to(player.name) || before->answers_to(roster[seat].name);
    const bool has_something_at_stake = totals.sips + totals.elsewhere + totals.points + totals.wins > 0 ||
                                        (before->abstains && totals.games > 0);
    if (!is_known && has_something_at_stake) return Renaming{seat, player.name, *before};
  }
  return std::nullopt;
}

int seat_following(const std::vector<Player>& last, int seat, const std::vector<Player>& next) {
  for (std::size_t step = 0; step < last.size(); ++step) {
    const auto found = std::ranges::find(next, last[(seat + step) % last.size()].id, &Player::id);
    if (found != next.end()) return static_cast<int>((found - next.begin() + (step == 0)) % std::ssize(next));
  }
  return 0;
}

}  // namespace cartes
