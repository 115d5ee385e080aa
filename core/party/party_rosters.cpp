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

Lineup Party::lineup(GameKind kind) const { return line_up(roster(kind), ledger_of(kind), state_.next_id); }

void Party::note_roster_edit(GameKind kind) {
  if (kind == GameKind::Sec && state_.sec) state_.sec->guests = false;
  if (kind == GameKind::Rami && state_.rami) state_.rami->guests = false;
}

// If an unnamed guest has that seat at the table, the new row is theirs, so naming it keeps their total.
PersonId Party::id_for_new_row(GameKind kind) {
  const Roster& list = roster(kind);
  const std::vector<Player> table = players(kind);
  if (kind == GameKind::Sec && list.size() < table.size() && !sec_view()->seats[list.size()].has_left) {
    const PersonId id = table[list.size()].id;
    const bool is_listed = std::ranges::find(list, id, &Player::id) != list.end();
    if (id > 0 && !is_listed && find_person(ledger_of(kind), id)->typed.empty()) return id;
  }
  return state_.next_id++;
}

bool Party::can_add_player(GameKind kind) const { return std::ssize(roster(kind)) < max_players(kind); }

bool Party::can_remove_player(GameKind kind, int seat) const {
  const Roster& list = roster(kind);
  return has_index(list, seat) && std::ssize(list) > min_players(kind) &&
         (list[seat].bot || count_people(list) > 1);
}

bool Party::add_player(GameKind kind, std::optional<rami::Level> bot) {
  if (!can_add_player(kind) || (bot && !facts_of(kind).has_computers)) return false;
  roster_of(kind).push_back({.id = id_for_new_row(kind), .emoji = free_emoji(roster(kind)), .bot = bot});
  note_roster_edit(kind);
  return true;
}

bool Party::remove_player(GameKind kind, int seat) {
  if (!can_remove_player(kind, seat)) return false;
  Roster& list = roster_of(kind);
  // Someone who was renamed since the last game may come back under either name.
  const std::string name = shown_name(list[seat].name);
  Person* person = find_person(ledger_of(kind), list[seat].id);
  if (person != nullptr && !name.empty() && find_by_name(ledger_of(kind), name) == nullptr)
    person->typed = name;
  // « Ne boit pas » outlasts the row, even for someone who has yet to play.
  if (const Player who = lineup(kind).players[seat]; who.abstains && !name.empty())
    admit(kind, who).abstains = true;
  fix_characters(list);
  list.erase(list.begin() + seat);
  note_roster_edit(kind);
  return true;
}

bool Party::move_player(GameKind kind, int from, int to) {
  if (!has_index(roster(kind), from) || !has_index(roster(kind), to)) return false;
  number_twins(roster_of(kind), ledger_of(kind));
  fix_characters(roster_of(kind));
  note_roster_edit(kind);
  return move_item(roster_of(kind), from, to);
}

bool Party::rename_player(GameKind kind, int seat, std::string_view typed) {
  Player* player = player_at(kind, seat);
  if (player == nullptr) return false;
  player->name = typed_name(typed);
  note_roster_edit(kind);
  if (kind == GameKind::Sec) apply_care();
  return true;
}

std::optional<Renaming> Party::open_renaming(GameKind kind) const {
  return find_renaming(roster(kind), ledger_of(kind), lineup(kind));
}

bool Party::answer_renaming(GameKind kind, bool same_person) {
  const std::optional<Renaming> renaming = open_renaming(kind);
  if (!renaming) return false;
  if (same_person) {
    find_person(ledger_of(kind), renaming->before.id)->typed = renaming->name;
  } else {
    roster_of(kind)[renaming->seat].id = state_.next_id++;
  }
  return true;
}

bool Party::set_emoji(GameKind kind, int seat, std::string_view emoji) {
  Player* player = player_at(kind, seat);
  if (player == nullptr || !contains(kEmoji, emoji)) return false;
  const std::string chosen(emoji);
  for (Player& other : roster_of(kind)) {
    if (other.emoji == chosen) other.emoji = player->emoji;
  }
  player->emoji = chosen;
  note_roster_edit(kind);
  return true;
}

bool Party::set_abstains(int seat, bool abstains) {
  Player* row = player_at(GameKind::Sec, seat);
  if (row == nullptr) return false;
  const Lineup next = lineup(GameKind::Sec);
  const PersonId id = next.players[seat].id;
  row->abstains = abstains;
  bool is_playing = false;
  for (Person& person : state_.evening.sec.people) {
    const bool was_renamed =
        person.id == row->id && person.typed.empty() && find_person(next.ledger, person.id) == nullptr;
    if (person.id != id && !was_renamed) continue;
    person.abstains = abstains;
    is_playing = is_playing || std::ranges::count(players(GameKind::Sec), person.id, &Player::id) > 0;
  }
  if (!is_playing) note_roster_edit(GameKind::Sec);
  apply_care();
  return true;
}

bool Party::set_dealer(int seat) {
  const Player* dealer = player_at(GameKind::Sec, seat);
  if (dealer == nullptr) return false;
  for (Player& player : state_.sec_roster) player.deals = &player == dealer;
  if (state_.sec) state_.sec->dealer_chosen = true;
  note_roster_edit(GameKind::Sec);
  return true;
}

bool Party::set_bot(int seat, std::optional<rami::Level> bot) {
  Player* player = player_at(GameKind::Rami, seat);
  if (player == nullptr || (bot && !player->bot && count_people(state_.rami_roster) == 1)) return false;
  fix_characters(state_.rami_roster);
  if (std::exchange(player->bot, bot) != bot) player->character = 0;
  note_roster_edit(GameKind::Rami);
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
  number_twins(roster, ledger_of(kind));
  auto [table, ledger] = line_up(roster, ledger_of(kind), state_.next_id);
  ledger_of(kind) = std::move(ledger);
  for (const Player& player : table) state_.next_id = std::max(state_.next_id, player.id + 1);
  for (std::size_t seat = 0; seat < table.size(); ++seat) {
    if (table[seat].bot) continue;
    // A seat that a bot took over may still hold the id of this returning person.
    for (Player& other : roster) {
      if (other.bot && other.id == table[seat].id) other.id = state_.next_id++;
    }
    roster[seat].id = table[seat].id;
    roster[seat].abstains = table[seat].abstains;
  }
  return table;
}

// Guests say for themselves whether they drink, whatever the evening remembers.
std::vector<Player> Party::seat_guests(GameKind kind, Roster guests) {
  welcome(guests);
  Roster copy = guests;
  std::vector<Player> table = seat_players(kind, copy);
  for (std::size_t seat = 0; seat < table.size(); ++seat)
    find_person(ledger_of(kind), table[seat].id)->abstains = table[seat].abstains = guests[seat].abstains;
  return table;
}

}  // namespace cartes
