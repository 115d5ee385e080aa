#include "save/migration.h"

#include <algorithm>
#include <charconv>

#include "save/people_fields.h"

namespace cartes::save {
namespace {

bool are_guests(const std::vector<Player>& players, const Roster& roster) {
  return std::ranges::none_of(
      players, [&](const Player& player) { return std::ranges::count(roster, player.id, &Player::id) > 0; });
}

Party from_version_1(PartyState state) {
  if (state.rami) state.rami->guests = are_guests(state.rami->players, state.rami_roster);
  if (state.sec) {
    state.sec->guests = are_guests(state.sec->players, state.sec_roster);
    state.sec->recap_seen = state.sec->game.view.phase == sec::Phase::Over;
    for (const Player& player : state.sec->players)
      find_person(state.evening.sec, player.id)->abstains = player.abstains;
  }
  // Version 1 kept a limit or « Ne boit pas » that was set in mid-game for the next one.
  Party party(std::move(state));
  party.set_sec_options(sec::Options(party.sec_options()));
  for (int seat = 0; seat < std::ssize(party.roster(GameKind::Sec)); ++seat) {
    if (party.roster(GameKind::Sec)[seat].abstains) party.set_abstains(seat, true);
  }
  return party;
}

// Before version 3, an unnamed player was stored under the words of either language. 0 for any other name.
int number_in(std::string_view name) {
  for (const std::string_view word : {"Joueur ", "Player "}) {
    int number = 0;
    const char* end = name.data() + name.size();
    if (name.starts_with(word) && std::from_chars(name.data() + word.size(), end, number).ptr == end)
      return number > 0 && number <= kMaxPeople ? number : 0;
  }
  return 0;
}

void number_players(std::vector<Player>& players, Ledger& ledger) {
  for (Player& player : players) {
    Person* person = find_person(ledger, player.id);
    if (person != nullptr && person->typed == player.name) continue;
    player.number = number_in(player.name);
    name_by_number(player.name, player.number);
    if (person != nullptr && player.number > 0) person->number = player.number;
  }
}

// Two people may have been left with one number. The one at the table keeps it.
void number_people(Ledger& ledger) {
  const auto is_taken = [&](int number) {
    return std::ranges::count(ledger.people, number, &Person::number) > 0;
  };
  for (Person& person : ledger.people) {
    const int number = person.typed.empty() ? number_in(person.name) : 0;
    if (person.number == 0 && !is_taken(number)) person.number = number;
  }
  for (Person& person : ledger.people) {
    if (person.typed.empty()) name_by_number(person.name, person.number);
    if (number_in(person.name) == 0) continue;
    for (int number = 1; person.typed.empty() && person.number == 0; ++number) {
      if (!is_taken(number)) person.number = number;
    }
    person.name = person.typed.empty() ? default_name(person.number - 1) : person.typed;
  }
}

void from_version_2(PartyState& state) {
  if (state.sec) number_players(state.sec->players, state.evening.sec);
  if (state.rami) number_players(state.rami->players, state.evening.rami);
  Ledger nobody;
  if (state.rami_aside) number_players(state.rami_aside->players, nobody);
  number_people(state.evening.sec);
  number_people(state.evening.rami);
  // The clock was off for a coached newcomer, who had not chosen that.
  if (state.settings.coach && state.rami_choice.timed == false && count_people(state.rami_roster) == 1)
    state.rami_choice.timed.reset();
}

}  // namespace

Party migrated(PartyState state, int version) {
  if (version <= 2) from_version_2(state);
  return version == 1 ? from_version_1(std::move(state)) : Party(std::move(state));
}

}  // namespace cartes::save
