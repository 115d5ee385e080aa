#include "cards/lists.h"
#include "evening/names.h"
#include "party/party.h"

namespace cartes {

Party::Party() {
  constexpr int kDefaultSecPlayers = 3;
  for (int seat = 0; seat < kDefaultSecPlayers; ++seat) add_player(GameKind::Sec);
  add_player(GameKind::Rami);
  add_player(GameKind::Rami, rami::Level::Expert);
}

const Roster& Party::roster(GameKind kind) const {
  return kind == GameKind::Sec ? state_.sec_roster : state_.rami_roster;
}

Roster& Party::roster_of(GameKind kind) {
  return kind == GameKind::Sec ? state_.sec_roster : state_.rami_roster;
}

Player* Party::player_at(GameKind kind, int seat) {
  return has_index(roster(kind), seat) ? &roster_of(kind)[seat] : nullptr;
}

bool Party::can_add_player(GameKind kind) const { return std::ssize(roster(kind)) < max_players(kind); }

bool Party::can_remove_player(GameKind kind, int seat) const {
  const Roster& list = roster(kind);
  return has_index(list, seat) && std::ssize(list) > min_players(kind) &&
         (list[seat].bot || count_people(list) > 1);
}

bool Party::add_player(GameKind kind, std::optional<rami::Level> bot) {
  if (!can_add_player(kind) || (bot && kind != GameKind::Rami)) return false;
  roster_of(kind).push_back({.id = state_.next_id++, .emoji = free_emoji(roster(kind)), .bot = bot});
  return true;
}

bool Party::remove_player(GameKind kind, int seat) {
  if (!can_remove_player(kind, seat)) return false;
  Roster& list = roster_of(kind);
  // Renamed since the last game, they may come back under either name.
  const std::string name = clean_name(list[seat].name);
  Person* person = find_person(ledger_of(kind), list[seat].id);
  if (person != nullptr && !name.empty()) person->typed = name;
  list.erase(list.begin() + seat);
  return true;
}

bool Party::move_player(GameKind kind, int from, int to) { return move_item(roster_of(kind), from, to); }

bool Party::rename_player(GameKind kind, int seat, std::string_view typed) {
  Player* player = player_at(kind, seat);
  if (player != nullptr) player->name = typed_name(typed);
  return player != nullptr;
}

bool Party::set_emoji(GameKind kind, int seat, std::string_view emoji) {
  Player* player = player_at(kind, seat);
  if (player == nullptr || !contains(kEmoji, emoji)) return false;
  const std::string chosen(emoji);
  for (Player& other : roster_of(kind)) {
    if (other.emoji == chosen) other.emoji = player->emoji;
  }
  player->emoji = chosen;
  return true;
}

bool Party::set_abstains(int seat, bool abstains) {
  Player* player = player_at(GameKind::Sec, seat);
  if (player != nullptr) player->abstains = abstains;
  return player != nullptr;
}

bool Party::set_dealer(int seat) {
  const Player* dealer = player_at(GameKind::Sec, seat);
  if (dealer == nullptr) return false;
  for (Player& player : state_.sec_roster) player.deals = &player == dealer;
  return true;
}

bool Party::set_bot(int seat, std::optional<rami::Level> bot) {
  Player* player = player_at(GameKind::Rami, seat);
  if (player == nullptr || (bot && !player->bot && count_people(state_.rami_roster) == 1)) return false;
  player->bot = bot;
  return true;
}

void Party::welcome(Roster& guests) {
  for (Player& guest : guests) {
    guest.id = state_.next_id++;
    guest.name = typed_name(guest.name);
    if (!is_shown_name(guest.emoji)) guest.emoji = free_emoji(guests);
  }
}

std::vector<Player> Party::seat_players(GameKind kind, Roster& roster) {
  std::vector<Player> table = seated(roster);
  std::vector<Person> people;
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    const Player& player = table[seat];
    people.push_back({player.id, player.name, player.bot ? "" : clean_name(roster[seat].name), player.emoji});
  }
  const std::vector<PersonId> ids = enrol(ledger_of(kind), people);
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    if (table[seat].bot) continue;
    // A seat that a bot took over may still hold the id of this returning person.
    for (Player& other : roster) {
      if (other.bot && other.id == ids[seat]) other.id = state_.next_id++;
    }
    roster[seat].id = table[seat].id = ids[seat];
  }
  return table;
}

}  // namespace cartes
