#include "party/owner.h"

#include <algorithm>

#include "evening/names.h"

namespace cartes {
namespace {

constexpr GameKind kSec = GameKind::Sec;
constexpr std::size_t kRoomsKept = 20;

Totals totals_here(const Lobby& lobby, PersonId id) {
  const Person* person = find_person(lobby.ledger(kSec), id);
  return person != nullptr ? person->totals : Totals{};
}

// Someone who has played under that name comes before the owner's answer.
Player owner_here(const Owner& owner, const Lobby& lobby, std::string_view name) {
  const Player named = lobby.who_is(kSec, name);
  const Person* said = find_person(lobby.ledger(kSec), owner.person);
  return said != nullptr && totals_here(lobby, named.id).games == 0 ? lobby.who_is(kSec, said->name) : named;
}

}  // namespace

void end_evening(Owner& owner) { owner = {.abstains = owner.abstains, .is_changed = owner.is_changed}; }

void refresh(Owner& owner, Seconds now) {
  if (owner.noted_at <= now - kEveningGap) end_evening(owner);
}

void note_sips(Owner& owner, const RoomSips& drunk, Seconds now) {
  const auto known = std::ranges::find_if(owner.rooms, [&](const RoomSips& room) {
    return room.code == drunk.code && name_key(room.name) == name_key(drunk.name);
  });
  if ((known == owner.rooms.end() ? 0 : known->sips) == drunk.sips) return;
  if (known != owner.rooms.end()) owner.rooms.erase(known);
  if (owner.rooms.size() >= kRoomsKept) owner.rooms.erase(owner.rooms.begin());
  owner.rooms.push_back(drunk);
  owner.noted_at = now;
}

void note_abstains(Owner& owner, bool abstains) {
  owner.abstains = abstains;
  owner.is_changed = true;
}

bool is_abstaining(const Owner& owner, const Lobby& lobby, std::string_view name) {
  if (owner.is_changed || clean_name(name).empty()) return owner.abstains;
  const Player who = owner_here(owner, lobby, name);
  const bool is_known =
      find_person(lobby.ledger(kSec), who.id) != nullptr || place_of(lobby.lineup(kSec).players, who.id) >= 0;
  return is_known ? who.abstains : owner.abstains;
}

Drunk sips_outside(const Owner& owner, const Lobby& lobby, std::string_view name, std::string_view code,
                   std::string_view chair) {
  Drunk drunk{clean_name(name).empty() ? 0 : totals_here(lobby, owner_here(owner, lobby, name).id).sips};
  for (const RoomSips& room : owner.rooms) {
    const bool is_this_chair = room.code == code && (chair.empty() || name_key(room.name) == name_key(chair));
    if (!is_this_chair) add_to(drunk.in_rooms, std::clamp(room.sips, 0, kMaxTotal));
  }
  return drunk;
}

std::vector<Person> possible_owners(const Owner& owner, const Lobby& lobby, std::string_view name) {
  const Ledger& ledger = lobby.ledger(kSec);
  if (totals_here(lobby, owner_here(owner, lobby, name).id).games > 0 ||
      owner.asked_after_games == ledger.games)
    return {};
  std::vector<Person> drinkers = ledger.people;
  std::erase_if(drinkers, [](const Person& person) { return person.totals.sips == 0; });
  return drinkers;
}

void note_answer(Owner& owner, const Lobby& lobby, PersonId person, Seconds now) {
  owner.person = person;
  owner.asked_after_games = lobby.ledger(kSec).games;
  owner.noted_at = now;
}

void bring_home(Owner& owner, Lobby& lobby, std::string_view name) {
  if (clean_name(name).empty()) return;
  int sips = 0;
  for (const RoomSips& room : owner.rooms) add_to(sips, std::clamp(room.sips, 0, kMaxTotal));
  if (sips > 0) lobby.count_elsewhere(owner_here(owner, lobby, name), sips, owner.noted_at);
  if (std::exchange(owner.is_changed, false))
    lobby.set_abstains(owner_here(owner, lobby, name), owner.abstains);
}

}  // namespace cartes
