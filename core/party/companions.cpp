#include "party/companions.h"

#include <algorithm>

#include "evening/names.h"

namespace cartes {
namespace {

// What that person drank tonight in rooms other than `code`.
int sips_in_rooms(const Owner& owner, std::string_view name, std::string_view code) {
  int sips = 0;
  for (const Companion& companion : owner.companions) {
    if (companion.seat.code != code && name_key(companion.seat.name) == name_key(name))
      add_to(sips, std::clamp(companion.seat.sips, 0, kMaxTotal));
  }
  return sips;
}

}  // namespace

bool is_owners_name(const Owner& owner, const Lobby& lobby, std::string_view name, std::string_view other) {
  return name_key(name) == name_key(other) ||
         (owner.person != 0 && lobby.who_is(GameKind::Sec, other).id == owner.person);
}

Acquaintance acquaintance(const Owner& owner, const Lobby& lobby, std::string_view name,
                          std::string_view code) {
  if (clean_name(name).empty()) return {};
  const Player who = lobby.who_is(GameKind::Sec, name);
  const Person* person = find_person(lobby.ledger(GameKind::Sec), who.id);
  const Totals totals = person != nullptr ? person->totals : Totals{};
  Acquaintance known{{totals.sips, sips_in_rooms(owner, name, code)}, who.abstains, totals.games > 0};
  for (const Companion& companion : owner.companions) {
    if (name_key(companion.seat.name) != name_key(name)) continue;
    if (companion.is_changed) known.abstains = companion.abstains;
    if (companion.seat.code != code) known.was_there_tonight = true;
  }
  return known;
}

void note_companion(Owner& owner, Companion seen, Seconds now) {
  std::vector<Companion>& companions = owner.companions;
  const auto known = std::ranges::find_if(companions, [&](const Companion& companion) {
    return companion.seat.code == seen.seat.code && name_key(companion.seat.name) == name_key(seen.seat.name);
  });
  const bool is_new = known == companions.end();
  // A new chair's switch is off by default, which does not say that they drink again.
  if (is_new ? seen.abstains : known->is_changed || known->abstains != seen.abstains) seen.is_changed = true;
  if (!is_new && *known == seen) return;
  if (!is_new) companions.erase(known);
  if (std::ssize(companions) >= kMaxPeople) companions.erase(companions.begin());
  companions.push_back(std::move(seen));
  owner.noted_at = now;
}

void bring_companions_home(Owner& owner, Lobby& lobby) {
  for (Companion& companion : owner.companions) {
    const std::string& name = companion.seat.name;
    if (clean_name(name).empty()) continue;
    lobby.count_elsewhere(lobby.who_is(GameKind::Sec, name), sips_in_rooms(owner, name, {}), owner.noted_at);
    if (std::exchange(companion.is_changed, false))
      lobby.set_abstains(lobby.who_is(GameKind::Sec, name), companion.abstains);
  }
}

}  // namespace cartes
