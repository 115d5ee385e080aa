#include "local/migration.h"

#include <algorithm>
#include <charconv>

#include "local/fields.h"

// Fields are read in the order in which they were written, which the checksum of a reformatted save relies
// on.
namespace cartes::save {
namespace {

using enum Game::Part;
using json::field;
using json::field_since;
using json::sparse_field;

void read_match(json::Input& archive, const char* name, TableState& table) {
  archive.name(name);
  if (!archive.has_value(true)) return;
  Referee& match = table.matches.emplace_back();
  match.game = table.game;
  const bool is_sec = table.game_id == "sec";
  Revision revision = 0;
  archive.begin_object();
  field(archive, "players", match.players);
  game_field(archive, "game", match.state, table.game, State);
  if (is_sec) {
    field(archive, "counted", match.is_counted);
  } else {
    field(archive, "first_seat", match.first_seat);
    field(archive, "timed", match.is_timed);
    field(archive, "bot_seed", match.bot_seed);
  }
  field_since(2, archive, "guests", match.has_guests);
  if (is_sec) field_since(2, archive, "dealer_chosen", table.is_dealer_chosen);
  if (is_sec) field_since(2, archive, "recap_seen", match.is_end_seen);
  field_since(2, archive, "revision", revision);
  if (!is_sec) field_since(2, archive, "computers", match.computers);
  sparse_field(archive, "day", match.day);
  archive.end_object();
  if (table.matches.size() == 1) table.revision = revision;
}

ReleasedTable blank_table(std::string_view id) {
  const Game* game = find_game(id);
  if (game == nullptr) throw cereal::Exception("a released save needs both games");
  return {Table(*game).state(), game->blank(Record)};
}

// The unlocking of carte blanche was a field of the party, and is now one of the options.
void unlock_carte_blanche(Data& options) {
  options = *json::read(json::write(options, false).insert(1, R"("unlocked":true,)"), options, false);
}

// An unnamed player was stored under the words of either language. 0 for any other name.
int number_in(std::string_view name) {
  for (const std::string_view word : {"Joueur ", "Player "}) {
    int number = 0;
    const char* end = name.data() + name.size();
    if (name.starts_with(word) && std::from_chars(name.data() + word.size(), end, number).ptr == end)
      return number > 0 && number <= kMaxPeople ? number : 0;
  }
  return 0;
}

void number_players(std::vector<Player>& players, People& people) {
  for (Player& player : players) {
    Person* person = people.find(player.id);
    if (person != nullptr && person->typed == player.name) continue;
    player.number = number_in(player.name);
    json::name_by_number(player.name, player.number);
    if (person != nullptr && player.number > 0) person->number = player.number;
  }
}

// Two people may have been left with one number. The one at the table keeps it.
void number_people(std::vector<Person>& people) {
  const auto is_taken = [&](int number) { return std::ranges::count(people, number, &Person::number) > 0; };
  for (Person& person : people) {
    const int number = person.typed.empty() ? number_in(person.name) : 0;
    if (person.number == 0 && !is_taken(number)) person.number = number;
  }
  for (Person& person : people) {
    if (person.typed.empty()) json::name_by_number(person.name, person.number);
    if (number_in(person.name) == 0) continue;
    for (int number = 1; person.typed.empty() && person.number == 0; ++number) {
      if (!is_taken(number)) person.number = number;
    }
    person.name = person.typed.empty() ? default_name(person.number - 1) : person.typed;
  }
}

// Gives each row a chair, each seat its row's chair, and each unnamed person a number.
void add_new_fields(ReleasedTable& table) {
  TableState& state = table.state;
  for (Player& row : state.roster) row.chair = state.next_chair++;
  for (Roster& group : table.groups) {
    for (Player& row : group) row.chair = state.next_chair++;
  }
  for (Referee& match : state.matches) {
    People nobody;
    number_players(match.players, &match == &state.matches.front() ? state.people : nobody);
    for (Player& player : match.players) {
      if (const int row = place_of(state.roster, player.id); row >= 0) player.chair = state.roster[row].chair;
    }
  }
  number_people(state.people.all);
}

// Version 1 did not note which players were guests, nor a person's « Ne boit pas ».
void complete_version_1(TableState& state) {
  for (Referee& match : state.matches) {
    match.has_guests =
        std::ranges::count(match.players, kNoChair, &Player::chair) == std::ssize(match.players);
    for (const Player& player : match.players) {
      if (Person* person = state.people.find(player.id)) person->abstains = player.abstains;
    }
  }
}

// Version 1 kept a limit or « Ne boit pas » that was set in mid-game for the next one.
void apply_version_1_care(Table& table) {
  table.note_end_seen();
  table.set_rules(TableRules(table.rules()));
  for (int row = 0; row < std::ssize(table.roster()); ++row) {
    if (table.roster()[row].abstains) table.set_abstains(row, true);
  }
}

}  // namespace

ReleasedParty read_released_party(json::Input& archive) {
  ReleasedParty party{.sec = blank_table("sec"), .rami = blank_table("rami")};
  TableState& sec = party.sec.state;
  TableState& rami = party.rami.state;
  archive.name("party");
  archive.begin_object();
  field(archive, "settings", party.settings);
  archive.name("evening");
  archive.begin_object();
  field(archive, "sec", sec.people);
  field(archive, "rami", rami.people);
  serialize(archive, party.evening);
  archive.end_object();
  field(archive, "next_id", sec.people.next_id);
  rami.people.next_id = sec.people.next_id;
  field(archive, "last_played", party.last_played);

  field(archive, "sec_roster", sec.roster);
  field(archive, "sec_options", sec.rules.options);
  bool is_unlocked = false;
  field(archive, "carte_blanche_unlocked", is_unlocked);
  if (is_unlocked) unlock_carte_blanche(sec.rules.options);
  read_match(archive, "sec", sec);

  field(archive, "rami_roster", rami.roster);
  field(archive, "rami_timed", rami.rules.timed);
  json::optional_field(archive, "rami_rules", rami.rules.options);
  read_match(archive, "rami", rami);
  json::optional_field(archive, "record", party.rami.record);
  sparse_field(archive, "sec_groups", party.sec.groups);
  if (archive.has("rami_aside")) read_match(archive, "rami_aside", rami);
  archive.end_object();

  add_new_fields(party.sec);
  add_new_fields(party.rami);
  // The clock was off for a coached newcomer, who had not chosen that.
  if (party.settings.coach && rami.rules.timed == false && count_people(rami.roster) == 1)
    rami.rules.timed.reset();
  return party;
}

std::optional<Device> migrate(ReleasedParty party, int version) {
  Device device;
  device.settings = party.settings;
  device.evening = party.evening;
  device.last_played = party.last_played.value_or("");
  for (ReleasedTable* released : {&party.sec, &party.rami}) {
    if (version == 1) complete_version_1(released->state);
    LocalTable& table = device.table(released->state.game_id);
    const std::optional<Table> opened = Table::open(released->state);
    if (!opened) return std::nullopt;
    static_cast<Table&>(table) = *opened;
    table.record = released->record;
    table.groups = released->groups;
    if (!table.is_valid()) return std::nullopt;
  }
  if (version == 1) apply_version_1_care(device.table("sec"));
  return device;
}

}  // namespace cartes::save
