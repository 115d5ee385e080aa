#include "evening/ledger.h"

#include <algorithm>
#include <utility>

#include "cards/lists.h"
#include "evening/names.h"

namespace cartes {
namespace {

bool answers_to(const Person& person, const std::string& key) {
  return name_key(person.name) == key || name_key(person.typed) == key;
}

// Someone who left and is typed in again. A seat that keeps its name, or has none, keeps its person.
const Person* returning(const Ledger& ledger, const Person& seat, const std::vector<PersonId>& seated) {
  const std::string key = name_key(seat.typed.empty() ? seat.name : seat.typed);
  const Person* known = find_person(ledger, seat.id);
  if (seat.id < 0 || (known != nullptr && (seat.typed.empty() || answers_to(*known, key)))) return nullptr;
  const Person* found = nullptr;
  for (const Person& person : ledger.people) {
    if (person.id < 0 || contains(seated, person.id) || !answers_to(person, key)) continue;
    if (found == nullptr || name_key(person.name) == key) found = &person;
  }
  return found;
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

std::vector<PersonId> enrol(Ledger& ledger, const std::vector<Person>& table) {
  std::vector<PersonId> ids(table.size());
  std::ranges::transform(table, ids.begin(), &Person::id);
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    if (const Person* person = returning(ledger, table[seat], ids)) ids[seat] = person->id;
  }
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    Person* person = find_person(ledger, ids[seat]);
    if (person == nullptr) person = &ledger.people.emplace_back();
    *person = {ids[seat], table[seat].name, table[seat].typed, table[seat].emoji, person->totals};
  }
  auto excess = std::ssize(ledger.people) - kMaxPeople;
  std::erase_if(ledger.people, [&](const Person& person) {
    return !contains(ids, person.id) && (excess-- > 0 || person.totals == Totals{});
  });
  return ids;
}

void reset(Ledger& ledger, const std::vector<PersonId>& seated) {
  std::erase_if(ledger.people, [&](const Person& person) { return !contains(seated, person.id); });
  for (Person& person : ledger.people) person.totals = {};
  ledger.games = 0;
}

void add_to(int& total, int amount) { total = std::min(total + amount, kMaxTotal); }

std::vector<Standing> standings(const Ledger& ledger, Measure measure) {
  std::vector<Standing> ranked;
  for (const Person& person : ledger.people) {
    const auto is_ahead = [&](const Person& other) {
      return lead(other.totals, measure) > lead(person.totals, measure);
    };
    const int rank = 1 + static_cast<int>(std::ranges::count_if(ledger.people, is_ahead));
    const auto place = std::ranges::upper_bound(ranked, rank, {}, &Standing::rank) - ranked.begin();
    ranked.push_back({person, rank});
    move_item(ranked, static_cast<int>(ranked.size()) - 1, static_cast<int>(place));
  }
  return ranked;
}

std::optional<int> allowance(const Totals& totals, int limit, bool abstains) {
  if (abstains) return 0;
  if (limit == 0) return std::nullopt;
  return std::max(0, limit - totals.sips);
}

bool is_valid(const Ledger& ledger) {
  const auto is_valid_person = [&](const Person& person) {
    const auto& [games, sips, points, wins] = person.totals;
    return find_person(ledger, person.id) == &person && is_shown_name(person.name) &&
           person.typed == typed_name(person.typed) && is_shown_name(person.emoji) && is_total(games) &&
           is_total(sips) && is_total(points) && is_total(wins);
  };
  return is_total(ledger.games) && std::ssize(ledger.people) <= kMaxPeople &&
         std::ranges::all_of(ledger.people, is_valid_person);
}

}  // namespace cartes
