#include "people/people.h"

#include <algorithm>
#include <utility>

#include "cards/lists.h"
#include "people/names.h"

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
std::vector<int> number_seats(const People& people, const std::vector<Person>& table,
                              std::vector<PersonId>& ids) {
  std::vector<int> numbers(table.size());
  std::vector<int> taken;
  const auto is_unnamed = [&](std::size_t seat) { return table[seat].typed.empty() && table[seat].id > 0; };
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    const int kept = people.kept_number(ids[seat]);
    if (is_unnamed(seat) && !bears_number(table, kept) && !contains(taken, kept)) numbers[seat] = kept;
    taken.push_back(kept);
  }
  const auto claim = [&](std::size_t seat, int number) {
    if (contains(taken, number) || bears_number(table, number)) return false;
    const Person* bearer = people.find_by_name(default_name(number - 1));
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

std::pair<int, int> sort_key(const Totals& totals, RankBy order) {
  if (order == RankBy::Wins) return {totals.wins, -totals.points};
  return {order == RankBy::Sips ? totals.sips : totals.points, 0};
}

}  // namespace

void add_to(int& total, int amount) { total = std::clamp(total + amount, -kMaxTotal, kMaxTotal); }

bool Person::answers_to(std::string_view other) const {
  const std::string key = name_key(other);
  return name_key(name) == key || name_key(typed) == key;
}

const Person* People::find(PersonId id) const {
  const auto found = std::ranges::find(all, id, &Person::id);
  return found == all.end() ? nullptr : &*found;
}

Person* People::find(PersonId id) { return const_cast<Person*>(std::as_const(*this).find(id)); }

Totals People::totals_of(PersonId id) const {
  const Person* person = find(id);
  return person != nullptr ? person->totals : Totals{};
}

int People::kept_number(PersonId id) const { return totals_of(id) != Totals{} ? find(id)->number : 0; }

std::vector<PersonId> People::identify(const std::vector<Person>& seats) const {
  using enum Clue;
  std::vector<PersonId> ids(seats.size(), kNoPerson);
  for (const Clue clue : {OwnName, Name, OwnTypedName, TypedName, OwnSeat}) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      if (seats[seat].id < 0) ids[seat] = seats[seat].id;
      for (const Person& person : all) {
        if (ids[seat] != kNoPerson) break;
        if (person.id > 0 && !contains(ids, person.id) && points_to(clue, seats[seat], person))
          ids[seat] = person.id;
      }
    }
  }
  return ids;
}

const Person* People::find_by_name(std::string_view name) const {
  const std::string shown = shown_name(name);
  return find(identify({{kNoPerson, shown, shown}}).front());
}

std::vector<PersonId> People::enrol(const std::vector<Person>& seats) {
  std::vector<PersonId> ids = identify(seats);
  const std::vector<int> numbers = number_seats(*this, seats, ids);
  for (const Person& seat : seats) next_id = std::max(next_id, seat.id + 1);
  for (Person& known : all) {
    if (!known.typed.empty() && contains(numbers, known.number)) known.number = 0;
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const Person& given = seats[seat];
    if (ids[seat] == kNoPerson) ids[seat] = contains(ids, given.id) ? next_id++ : given.id;
    Person* person = find(ids[seat]);
    if (person == nullptr) person = &all.emplace_back(Person{ids[seat]});
    if (!given.typed.empty()) person->typed = given.typed;
    if (numbers[seat] > 0) person->number = numbers[seat];
    if (numbers[seat] == 0 || person->typed.empty())
      person->name = numbers[seat] == 0 ? given.name : default_name(numbers[seat] - 1);
    person->emoji = given.emoji;
    Person* before = find(given.id);
    if (before != nullptr && before->typed.empty() && !contains(ids, given.id))
      hand_over(before->totals, person->totals);
  }
  auto excess = std::ssize(all) - kMaxPeople;
  std::erase_if(all, [&](const Person& person) {
    return !contains(ids, person.id) && (excess-- > 0 || !is_worth_remembering(person));
  });
  return ids;
}

Person& People::add(Person person, const std::vector<PersonId>& seated) {
  next_id = std::max(next_id, person.id + 1);
  auto excess = std::ssize(all) + 1 - kMaxPeople;
  std::erase_if(all, [&](const Person& known) { return !contains(seated, known.id) && excess-- > 0; });
  return all.emplace_back(std::move(person));
}

void People::reset(const std::vector<PersonId>& seated) {
  for (Person& person : all) person.totals = {};
  std::erase_if(all, [&](const Person& person) {
    return !contains(seated, person.id) && !is_worth_remembering(person);
  });
  games = 0;
  used.clear();
}

std::vector<Standing> People::standings(RankBy order, const std::vector<PersonId>& seated) const {
  std::vector<Person> people = all;
  std::erase_if(people, [&](const Person& person) {
    return person.totals == Totals{.elsewhere = person.totals.elsewhere} && !contains(seated, person.id);
  });
  std::vector<Standing> ranked;
  for (Person& person : people) {
    // A computer player yields its name to a person who came later.
    if (person.id < 0 && find_by_name(person.name) != nullptr)
      person.name = distinct_names({person.name, person.name}).back();
    const auto is_ahead = [&](const Person& other) {
      return sort_key(other.totals, order) > sort_key(person.totals, order);
    };
    const int rank = 1 + static_cast<int>(std::ranges::count_if(people, is_ahead));
    const auto place = std::ranges::upper_bound(ranked, rank, {}, &Standing::rank) - ranked.begin();
    ranked.push_back({person, rank});
    move_item(ranked, static_cast<int>(ranked.size()) - 1, static_cast<int>(place));
  }
  return ranked;
}

bool People::is_valid() const {
  const auto is_valid_person = [&](const Person& person) {
    const auto& [played, sips, points, wins, elsewhere] = person.totals;
    return find(person.id) == &person && person.id < next_id && is_shown_name(person.name) &&
           person.typed == typed_name(person.typed) && is_shown_name(person.emoji) && is_total(played) &&
           is_total(sips) && is_score(points) && is_total(wins) && is_total(elsewhere) &&
           person.number >= 0 && person.number < kNumberLimit;
  };
  return is_total(games) && is_count(next_id) && std::ssize(all) <= kMaxPeople &&
         std::ranges::all_of(all, is_valid_person);
}

std::optional<int> allowance(const Totals& totals, int limit, bool abstains) {
  if (abstains) return 0;
  if (limit == 0) return std::nullopt;
  return std::max(0, limit - totals.sips - totals.elsewhere);
}

}  // namespace cartes
