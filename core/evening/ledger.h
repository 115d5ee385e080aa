#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cartes {

// Stays with a person through renaming and reordering. Computer players have negative ids.
using PersonId = std::int64_t;

// Totals stop here, so that no sum can overflow.
inline constexpr int kMaxTotal = 999'999;
// An unnamed person's number is always below this.
inline constexpr int kNumberLimit = 1000;
// Past this many people in one evening, those who left first are forgotten.
inline constexpr int kMaxPeople = 100;

struct Totals {
  int games = 0;
  int sips = 0;
  int points = 0;  // Mise à Sec without alcohol, or left in the hand at Rami.
  int wins = 0;    // Rami rounds.
  // Sips drunk tonight at other tables: in a room, or on their own phone. They count towards the limit.
  int elsewhere = 0;

  bool operator==(const Totals&) const = default;
};

// Someone's sips tonight, as one phone knows them. Other phones may know `in_rooms` too, but not `on_phone`.
struct Drunk {
  int on_phone = 0;
  int in_rooms = 0;

  int total() const { return on_phone + in_rooms; }

  bool operator==(const Drunk&) const = default;
};

struct Person {
  PersonId id = 0;
  std::string name;   // As the evening's standings show it.
  std::string typed;  // The last name typed for them; empty if they never had one.
  std::string emoji;
  Totals totals;
  bool abstains = false;  // « Ne boit pas ». It follows the person to any seat.
  int number = 0;         // 3 for « Joueur 3 », at any seat without a name. 0 if they never had one.

  bool operator==(const Person&) const = default;
};

// The evening's totals for one kind of game: everyone who played it, including those who left.
struct Ledger {
  std::vector<Person> people;
  int games = 0;

  bool operator==(const Ledger&) const = default;
};

enum class Measure : std::uint8_t { Sips, Points, RamiWins };

struct Standing {
  Person person;
  int rank = 1;  // Ties share a rank.
};

const Person* find_person(const Ledger& ledger, PersonId id);
Person* find_person(Ledger& ledger, PersonId id);

// Whether `name` is the person's shown or typed name, ignoring case, accents and spaces.
bool answers_to(const Person& person, std::string_view name);

// The number that this person has at any unnamed seat. 0 if they have none, or no total that it must follow.
int kept_number(const Ledger& ledger, PersonId id);

// Matches each seat of `table` to a person of the ledger, adding newcomers, and returns their ids. A seat
// that bears a known name gets that person; any other seat keeps the person who has its id, or gets a new id
// of at least `first_free_id` if that person now sits elsewhere. When a known name replaces an unnamed
// person, their totals are added to the named person's. Names and emoji are brought up to date.
// An unnamed seat gets a number, which stays with its person once they have a total.
std::vector<PersonId> enrol(Ledger& ledger, const std::vector<Person>& table, PersonId first_free_id = 1);
// The person whom `enrol` would give to a new seat of that name. Null for a newcomer.
const Person* find_by_name(const Ledger& ledger, std::string_view name);
// Adds one person. A full ledger first forgets the earliest of those who are not `seated`.
Person& add_person(Ledger& ledger, Person person, const std::vector<PersonId>& seated);
// Zeroes every total. Only the people still `seated` are remembered, and those who do not drink.
void reset(Ledger& ledger, const std::vector<PersonId>& seated);
void add_to(int& total, int amount);

// Of those who have played or are `seated`. Most sips or points first; at Rami, most rounds won, then fewest
// points left.
std::vector<Standing> standings(const Ledger& ledger, Measure measure, const std::vector<PersonId>& seated);

// Sips that a person may still drink tonight, or none for no limit. A limit of 0 is no limit.
std::optional<int> allowance(const Totals& totals, int limit, bool abstains);

bool is_valid(const Ledger& ledger);

}  // namespace cartes
