#include "local/owner.h"

#include <algorithm>

#include "json/fields.h"
#include "people/names.h"

namespace cartes::json {

template <Json Archive>
void serialize(Archive& archive, RoomSips& room) {
  field(archive, "code", room.code);
  field(archive, "name", room.name);
  field(archive, "sips", room.sips);
  if constexpr (Archive::is_loading::value) room.sips = std::clamp(room.sips, 0, kMaxTotal);
}

template <Json Archive>
void serialize(Archive& archive, Companion& companion) {
  serialize(archive, companion.seat);
  field(archive, "abstains", companion.abstains);
  field(archive, "changed", companion.is_changed);
}

// The page reads `abstains` too, for the invitation that it shows before the game has loaded.
template <Json Archive>
void serialize(Archive& archive, Owner& owner) {
  field(archive, "abstains", owner.abstains);
  field(archive, "changed", owner.is_changed);
  field(archive, "person", owner.person);
  field(archive, "asked_after_games", owner.asked_after_games);
  field(archive, "rooms", owner.rooms);
  field(archive, "companions", owner.companions);
  field(archive, "noted_at", owner.noted_at);
}

}  // namespace cartes::json

namespace cartes {
namespace {

constexpr std::size_t kRoomsKept = 20;

bool is_same_chair(const RoomSips& one, const RoomSips& other) {
  return one.code == other.code && name_key(one.name) == name_key(other.name);
}

}  // namespace

Owner Owner::read(std::string_view text, Seconds now) {
  Owner owner = json::read<Owner>(text).value_or(Owner{});
  if (owner.noted_at <= now - kEveningGap) owner.end_evening();
  return owner;
}

std::string Owner::text() const { return *this == Owner{} ? "" : json::write(*this); }

// Someone who has played under that name comes before the owner's answer.
Player Owner::player_at(const Table& table, std::string_view name) const {
  const Player named = table.who_is(name);
  const Person* said = table.people().find(person);
  return said != nullptr && table.people().totals_of(named.id).games == 0 ? table.who_is(said->name) : named;
}

void Owner::note_sips(const RoomSips& drunk, Seconds now) {
  const auto known =
      std::ranges::find_if(rooms, [&](const RoomSips& room) { return is_same_chair(room, drunk); });
  if ((known == rooms.end() ? 0 : known->sips) == drunk.sips) return;
  if (known != rooms.end()) rooms.erase(known);
  if (rooms.size() >= kRoomsKept) rooms.erase(rooms.begin());
  rooms.push_back(drunk);
  noted_at = now;
}

void Owner::note_abstains(bool wanted) {
  abstains = wanted;
  is_changed = true;
}

bool Owner::is_abstaining(const Table& table, std::string_view name) const {
  if (is_changed || clean_name(name).empty()) return abstains;
  const Player who = player_at(table, name);
  const bool is_known =
      table.people().find(who.id) != nullptr || place_of(table.lineup().players, who.id) >= 0;
  return is_known ? who.abstains : abstains;
}

Drunk Owner::sips_outside(const Table& table, std::string_view name, std::string_view code,
                          std::string_view chair) const {
  Drunk drunk{clean_name(name).empty() ? 0 : table.people().totals_of(player_at(table, name).id).sips};
  for (const RoomSips& room : rooms) {
    const bool is_this_chair = room.code == code && (chair.empty() || name_key(room.name) == name_key(chair));
    if (!is_this_chair) add_to(drunk.in_rooms, room.sips);
  }
  return drunk;
}

std::vector<Person> Owner::possible_identities(const Table& table, std::string_view name) const {
  const People& people = table.people();
  if (people.totals_of(player_at(table, name).id).games > 0 || asked_after_games == people.games) return {};
  std::vector<Person> drinkers = people.all;
  std::erase_if(drinkers, [](const Person& each) { return each.totals.sips == 0; });
  return drinkers;
}

void Owner::note_identity(const Table& table, PersonId chosen, Seconds now) {
  person = chosen;
  asked_after_games = table.people().games;
  noted_at = now;
}

bool Owner::is_called(const Table& table, std::string_view name, std::string_view other) const {
  return name_key(name) == name_key(other) || (person != 0 && table.who_is(other).id == person);
}

void Owner::note_companion(Companion seen, Seconds now) {
  const auto known = std::ranges::find_if(
      companions, [&](const Companion& each) { return is_same_chair(each.seat, seen.seat); });
  const bool is_new = known == companions.end();
  // A new chair's switch is off by default, which does not say that they drink again.
  if (is_new ? seen.abstains : known->is_changed || known->abstains != seen.abstains) seen.is_changed = true;
  if (!is_new && *known == seen) return;
  if (!is_new) companions.erase(known);
  if (std::ssize(companions) >= kMaxPeople) companions.erase(companions.begin());
  companions.push_back(std::move(seen));
  noted_at = now;
}

int Owner::companion_sips(std::string_view companion, std::string_view except_code) const {
  int sips = 0;
  for (const Companion& each : companions) {
    if (each.seat.code != except_code && name_key(each.seat.name) == name_key(companion))
      add_to(sips, each.seat.sips);
  }
  return sips;
}

Acquaintance Owner::acquaintance(const Table& table, std::string_view companion,
                                 std::string_view code) const {
  if (clean_name(companion).empty()) return {};
  const Player who = table.who_is(companion);
  const Totals totals = table.people().totals_of(who.id);
  Acquaintance known{{totals.sips, companion_sips(companion, code)}, who.abstains, totals.games > 0};
  for (const Companion& each : companions) {
    if (name_key(each.seat.name) != name_key(companion)) continue;
    if (each.is_changed) known.abstains = each.abstains;
    if (each.seat.code != code) known.was_there_tonight = true;
  }
  return known;
}

void Owner::bring_home(Table& table, Evening& evening, std::string_view name) {
  // Sips from a room are part of this evening, which must not end before its own twelve hours.
  const auto count = [&](const Player& who, int sips) {
    if (table.count_elsewhere(who, sips)) evening.note_move(std::max(noted_at, evening.last_move));
  };
  if (!clean_name(name).empty()) {
    int sips = 0;
    for (const RoomSips& room : rooms) add_to(sips, room.sips);
    count(player_at(table, name), sips);
    if (std::exchange(is_changed, false)) table.set_abstains(player_at(table, name), abstains);
  }
  for (Companion& each : companions) {
    if (clean_name(each.seat.name).empty()) continue;
    count(table.who_is(each.seat.name), companion_sips(each.seat.name, {}));
    if (std::exchange(each.is_changed, false))
      table.set_abstains(table.who_is(each.seat.name), each.abstains);
  }
}

}  // namespace cartes
