#include "evening/ledger.h"

#include <algorithm>
#include <utility>

#include "cards/lists.h"
#include "evening/names.h"

namespace cartes {
namespace {

constexpr PersonId kNoPerson = 0;

// The ways to recognise who sits in a seat, strongest first. "Own" means that the person also has the seat's
// id.
enum class Clue : std::uint8_t { OwnName, Name, OwnTypedName, TypedName, OwnSeat };

bool points_to(Clue clue, const Person& seat, const Person& person) {
  const bool is_own = person.id == seat.id;
  const bool is_named = !seat.typed.empty();
  const auto has_name = [&] { return name_key(person.name) == name_key(seat.name); };
  const auto has_typed_name = [&] { return name_key(person.typed) == name_key(seat.typed); };
  switch (clue) {
    case Clue::OwnName: return is_named && is_own && has_name();
    case Clue::Name: return is_named && has_name();
    case Clue::OwnTypedName: return is_named && is_own && has_typed_name();
    case Clue::TypedName: return is_named && has_typed_name();
    case Clue::OwnSeat: return is_own;
  }
  return false;
}

// Each seat's person, or kNoPerson for a newcomer.
std::vector<PersonId> identify(const Ledger& ledger, const std::vector<Person>& table) {
  using enum Clue;
  std::vector<PersonId> ids(table.size(), kNoPerson);
  for (const Clue clue : {OwnName, Name, OwnTypedName, TypedName, OwnSeat}) {
    for (std::size_t seat = 0; seat < table.size(); ++seat) {
      if (table[seat].id < 0) ids[seat] = table[seat].id;
      for (const Person& person : ledger.people) {
        if (ids[seat] != kNoPerson) break;
        if (person.id > 0 && !contains(ids, person.id) && points_to(clue, table[seat], person))
          ids[seat] = person.id;
      }
    }
  }
  return ids;
}

// Whether one of these seats has the name « Joueur N » typed in it.
bool bears_number(const std::vector<Person>& table, int number) {
  const std::string key = name_key(default_name(number - 1));
  return std::ranges::any_of(
      table, [&](const Person& seat) { return !seat.typed.empty() && name_key(seat.name) == key; });
}

bool is_worth_remembering(const Person& person) {
  return person.totals != Totals{} || (person.abstains && !person.typed.empty());
}

// The number of each unnamed seat, and 0 for the others. A new seat takes its own place's number if it is
// free, else the lowest. If someone who left bore that number, the seat is theirs, and `ids` then says so.
std::vector<int> number_seats(const Ledger& ledger, const std::vector<Person>& table,
                              std::vector<PersonId>& ids) {
  std::vector<int> numbers(table.size());
  std::vector<int> taken;
  const auto is_unnamed = [&](std::size_t seat) { return table[seat].typed.empty() && table[seat].id > 0; };
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    const int kept = kept_number(ledger, ids[seat]);
    if (is_unnamed(seat) && !bears_number(table, kept) && !contains(taken, kept)) numbers[seat] = kept;
    taken.push_back(kept);
  }
  const auto claim = [&](std::size_t seat, int number) {
    if (contains(taken, number) || bears_number(table, number)) return false;
    const Person* bearer = find_by_name(ledger, default_name(number - 1));
    if (bearer != nullptr && !contains(ids, bearer->id)) {
      if (ids[seat] != kNoPerson && is_worth_remembering(*bearer)) return false;
      if (ids[seat] == kNoPerson) ids[seat] = bearer->id;
    }
    taken.push_back(numbers[seat] = number);
    return true;
  };
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    if (is_unnamed(seat) && numbers[seat] == 0) claim(seat, static_cast<int>(seat) + 1);
  }
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    for (int number = 1; is_unnamed(seat) && numbers[seat] == 0; ++number) claim(seat, number);
  }
  return numbers;
}

void hand_over(Totals& from, Totals& to) {
  for (const auto total : {&Totals::games, &Totals::sips, &Totals::points, &Totals::wins, &Totals::elsewhere})
    add_to(to.*total, std::exchange(from.*total, 0));
}

std::pair<int, int> lead(const Totals& totals, Measure measure) {
  if (measure == Measure::RamiWins) return {totals.wins, -totals.points};
  return {measure == Measure::Sips ? totals.sips : totals.points, 0};
}

bool is_total(int value) { return value >= 0 && value <= kMaxTotal; }

}  // namespace

const Person* find_person(const Ledger& ledger, PersonId id) {
  const auto found = std::ranges::find(ledger.people, id, &Person::id);
  return found == ledger.people.end() ? nullptr : &*found;
}

Person* find_person(Ledger& ledger, PersonId id) {
  return const_cast<Person*>(find_person(std::as_const(ledger), id));
}

bool answers_to(const Person& person, std::string_view name) {
  const std::string key = name_key(name);
  return name_key(person.name) == key || name_key(person.typed) == key;
}

int kept_number(const Ledger& ledger, PersonId id) {
  const Person* person = find_person(ledger, id);
  return person != nullptr && person->totals != Totals{} ? person->number : 0;
}

const Person* find_by_name(const Ledger& ledger, std::string_view name) {
  const std::string shown = shown_name(name);
  return find_person(ledger, identify(ledger, {{kNoPerson, shown, shown}}).front());
}

std::vector<PersonId> enrol(Ledger& ledger, const std::vector<Person>& table, PersonId first_free_id) {
  std::vector<PersonId> ids = identify(ledger, table);
  const std::vector<int> numbers = number_seats(ledger, table, ids);
  for (const Person& known : ledger.people) first_free_id = std::max(first_free_id, known.id + 1);
  for (const Person& seat : table) first_free_id = std::max(first_free_id, seat.id + 1);
  for (Person& known : ledger.people) {
    if (!known.typed.empty() && contains(numbers, known.number)) known.number = 0;
  }
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    const Person& given = table[seat];
    if (ids[seat] == kNoPerson) ids[seat] = contains(ids, given.id) ? first_free_id++ : given.id;
    Person* person = find_person(ledger, ids[seat]);
    if (person == nullptr) person = &ledger.people.emplace_back(Person{ids[seat]});
    if (!given.typed.empty()) person->typed = given.typed;
    if (numbers[seat] > 0) person->number = numbers[seat];
    if (numbers[seat] == 0 || person->typed.empty())
      person->name = numbers[seat] == 0 ? given.name : default_name(numbers[seat] - 1);
    person->emoji = given.emoji;
    Person* before = find_person(ledger, given.id);
    if (before != nullptr && before->typed.empty() && !contains(ids, given.id))
      hand_over(before->totals, person->totals);
  }
  auto excess = std::ssize(ledger.people) - kMaxPeople;
  std::erase_if(ledger.people, [&](const Person& person) {
    return !contains(ids, person.id) && (excess-- > 0 || !is_worth_remembering(person));
  });
  return ids;
}

Person& add_person(Ledger& ledger, Person person, const std::vector<PersonId>& seated) {
  auto excess = std::ssize(ledger.people) + 1 - kMaxPeople;
  std::erase_if(ledger.people,
                [&](const Person& known) { return !contains(seated, known.id) && excess-- > 0; });
  return ledger.people.emplace_back(std::move(person));
}

void reset(Ledger& ledger, const std::vector<PersonId>& seated) {
  for (Person& person : ledger.people) person.totals = {};
  std::erase_if(ledger.people, [&](const Person& person) {
    return !contains(seated, person.id) && !is_worth_remembering(person);
  });
  ledger.games = 0;
}

void add_to(int& total, int amount) { total = std::min(total + amount, kMaxTotal); }

std::vector<Standing> standings(const Ledger& ledger, Measure measure, const std::vector<PersonId>& seated) {
  std::vector<Person> people = ledger.people;
  std::erase_if(people, [&](const Person& person) {
    return person.totals == Totals{.elsewhere = person.totals.elsewhere} && !contains(seated, person.id);
  });
  std::vector<Standing> ranked;
  for (Person& person : people) {
    // A computer player yields its name to a person who came later.
    if (person.id < 0 && find_by_name(ledger, person.name) != nullptr)
      person.name = distinct_names({person.name, person.name}).back();
    const auto is_ahead = [&](const Person& other) {
      return lead(other.totals, measure) > lead(person.totals, measure);
    };
    const int rank = 1 + static_cast<int>(std::ranges::count_if(people, is_ahead));
    const auto place = std::ranges::upper_bound(ranked, rank, {}, &Standing::rank) - ranked.begin();
    ranked.push_back({person, rank});
    move_item(ranked, static_cast<int>(ranked.size()) - 1, static_cast<int>(place));
  }
  return ranked;
}

std::optional<int> allowance(const Totals& totals, int limit, bool abstains) {
  if (abstains) return 0;
  if (limit == 0) return std::nullopt;
  return std::max(0, limit - totals.sips - totals.elsewhere);
}

bool is_valid(const Ledger& ledger) {
  const auto is_valid_person = [&](const Person& person) {
    const auto& [games, sips, points, wins, elsewhere] = person.totals;
    return find_person(ledger, person.id) == &person && is_shown_name(person.name) &&
           person.typed == typed_name(person.typed) && is_shown_name(person.emoji) && is_total(games) &&
           is_total(sips) && is_total(points) && is_total(wins) && is_total(elsewhere) &&
           person.number >= 0 && person.number < kNumberLimit;
  };
  return is_total(ledger.games) && std::ssize(ledger.people) <= kMaxPeople &&
         std::ranges::all_of(ledger.people, is_valid_person);
}

}  // namespace cartes
