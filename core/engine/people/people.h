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
// Ids, revisions and times stay below this: exact as JavaScript numbers, and far from overflowing.
inline constexpr std::int64_t kCountLimit = std::int64_t{1} << 52;
// An unnamed person's number is always below this.
inline constexpr int kNumberLimit = 1000;
// Past this many people in one evening, those who left first are forgotten.
inline constexpr int kMaxPeople = 100;

constexpr bool is_total(int value) { return value >= 0 && value <= kMaxTotal; }
// Points can be below zero, where going out earns a bonus.
constexpr bool is_score(int value) { return value >= -kMaxTotal && value <= kMaxTotal; }
constexpr bool is_count(std::int64_t value) { return value >= 0 && value < kCountLimit; }
void add_to(int& total, int amount);

struct Totals {
  int games = 0;
  int sips = 0;
  int points = 0;
  int wins = 0;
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

  // Whether that is their shown or typed name, ignoring case, accents and spaces.
  bool answers_to(std::string_view other) const;

  bool operator==(const Person&) const = default;
};

// Most sips or most points first; or most wins, then fewest points.
enum class RankBy : std::uint8_t { Sips, Points, Wins };

struct Standing {
  Person person;
  int rank = 1;  // Ties share a rank.
};

// Everyone who has played at a table tonight, including those who left. A roster's row, a latecomer and a
// phone in a room all get their person from `identify`.
struct People {
  std::vector<Person> all;
  int games = 0;
  PersonId next_id = 1;
  // What the game should not bring up again tonight, such as its dares. Only the game reads the numbers.
  std::vector<int> used;

  const Person* find(PersonId id) const;
  Person* find(PersonId id);
  Totals totals_of(PersonId id) const;
  // The number that this person has at any unnamed seat. 0 if they have none, or no total that it must
  // follow.
  int kept_number(PersonId id) const;

  // The person in each seat, or 0 for a newcomer. A known name decides; failing that, the seat's own id.
  std::vector<PersonId> identify(const std::vector<Person>& seats) const;
  // The same for one name. Null for a newcomer.
  const Person* find_by_name(std::string_view name) const;

  // Identifies the seats, adds the newcomers and returns every id. Names and emoji are brought up to date.
  // When a known name replaces an unnamed person, the unnamed person's totals are added to theirs.
  // An unnamed seat gets a number, which stays with its person once they have a total.
  std::vector<PersonId> enrol(const std::vector<Person>& seats);
  // A full list first forgets the earliest of those who are not `seated`.
  Person& add(Person person, const std::vector<PersonId>& seated);
  // Zeroes every total. Only the people still `seated` are remembered, and those who do not drink.
  void reset(const std::vector<PersonId>& seated);

  // Ranks those who have played or are `seated`.
  std::vector<Standing> standings(RankBy order, const std::vector<PersonId>& seated) const;

  bool is_valid() const;
  bool operator==(const People&) const = default;
};

// Sips that a person may still drink tonight, or none for no limit. A limit of 0 is no limit.
std::optional<int> allowance(const Totals& totals, int limit, bool abstains);

}  // namespace cartes
