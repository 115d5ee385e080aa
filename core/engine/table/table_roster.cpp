// Who plays a table's next match.
#include "cards/lists.h"
#include "people/names.h"
#include "table/referee.h"
#include "table/table.h"

namespace cartes {

void Table::note_roster_edit() {
  if (referee() != nullptr) match().has_guests = false;
  ++change_count_;
}

// If an unnamed guest has that seat at the table, the new row is theirs, so naming it keeps their total.
PersonId Table::id_for_new_row() {
  const int row = static_cast<int>(roster().size());
  if (traits().seats_latecomers() && has_index(players(), row) && !game().has_left(match(), row)) {
    const PersonId id = players()[row].id;
    if (id > 0 && place_of(roster(), id) < 0 && people().find(id)->typed.empty()) return id;
  }
  return state_.people.next_id++;
}

bool Table::add_player(std::optional<Level> bot) {
  if (!can_add_player() || (bot && !traits().has_computers)) return false;
  state_.roster.push_back(
      {.id = id_for_new_row(), .emoji = free_emoji(roster()), .bot = bot, .chair = state_.next_chair++});
  note_roster_edit();
  return true;
}

bool Table::remove_player(int row) {
  if (!has_index(roster(), row)) return false;
  // Someone who was renamed since the last match may come back under either name.
  const std::string name = shown_name(roster()[row].name);
  Person* person = state_.people.find(roster()[row].id);
  if (person != nullptr && !name.empty() && people().find_by_name(name) == nullptr) person->typed = name;
  // « Ne boit pas » outlasts the row, even for someone who has yet to play.
  if (const Player who = lineup().players[row]; who.abstains && !name.empty()) admit(who).abstains = true;
  fix_characters(state_.roster);
  state_.roster.erase(state_.roster.begin() + row);
  note_roster_edit();
  return true;
}

bool Table::move_player(int from, int to) {
  if (!has_index(roster(), from) || !has_index(roster(), to)) return false;
  number_duplicate_names(state_.roster, people());
  fix_characters(state_.roster);
  note_roster_edit();
  return move_item(state_.roster, from, to);
}

bool Table::rename_player(int row, std::string_view typed) {
  if (!has_index(roster(), row)) return false;
  state_.roster[row].name = typed_name(typed);
  note_roster_edit();
  apply_care();
  return true;
}

bool Table::answer_renaming(bool same_person) {
  const std::optional<Renaming> renaming = open_renaming();
  if (!renaming) return false;
  if (same_person) {
    state_.people.find(renaming->before.id)->typed = renaming->name;
  } else {
    state_.roster[renaming->seat].id = state_.people.next_id++;
  }
  return true;
}

bool Table::set_emoji(int row, std::string_view emoji) {
  if (!has_index(roster(), row) || !contains(kEmoji, emoji)) return false;
  const std::string chosen(emoji);
  for (Player& other : state_.roster) {
    if (other.emoji == chosen) other.emoji = roster()[row].emoji;
  }
  state_.roster[row].emoji = chosen;
  note_roster_edit();
  return true;
}

bool Table::set_abstains(int row, bool abstains) {
  if (!has_index(roster(), row)) return false;
  const Lineup next = lineup();
  state_.roster[row].abstains = abstains;
  bool is_seated = false;
  for (Person& person : state_.people.all) {
    const bool was_renamed =
        person.id == roster()[row].id && person.typed.empty() && next.people.find(person.id) == nullptr;
    if (person.id != next.players[row].id && !was_renamed) continue;
    person.abstains = abstains;
    is_seated = is_seated || place_of(players(), person.id) >= 0;
  }
  if (!is_seated) note_roster_edit();
  apply_care();
  return true;
}

bool Table::set_dealer(int row) {
  if (!has_index(roster(), row)) return false;
  for (Player& player : state_.roster) player.deals = &player == &roster()[row];
  state_.is_dealer_chosen = referee() != nullptr;
  note_roster_edit();
  return true;
}

int Table::next_dealer() const {
  if (!traits().has_dealer || referee() == nullptr || state_.is_dealer_chosen || is_unfinished())
    return dealer_of(roster());
  return seat_following(players(), game().last_starter(*referee()), lineup().players);
}

bool Table::set_bot(int row, std::optional<Level> bot) {
  if (!has_index(roster(), row) || !traits().has_computers) return false;
  if (bot && !roster()[row].bot && count_people(roster()) == 1) return false;
  fix_characters(state_.roster);
  if (std::exchange(state_.roster[row].bot, bot) != bot) state_.roster[row].character = 0;
  note_roster_edit();
  return true;
}

// Enrols the rows' people in the evening, and leaves each row with its person's id and « Ne boit pas ».
std::vector<Player> Table::seat_players(Roster& rows) {
  number_duplicate_names(rows, people());
  Lineup next = line_up(rows, people());
  state_.people = std::move(next.people);
  for (std::size_t seat = 0; seat < rows.size(); ++seat) {
    const Player& player = next.players[seat];
    if (player.bot) continue;
    // A row that a computer took over may still hold the id of this returning person.
    for (Player& other : rows) {
      if (other.bot && other.id == player.id) other.id = state_.people.next_id++;
    }
    rows[seat].id = player.id;
    rows[seat].abstains = player.abstains;
  }
  return next.players;
}

}  // namespace cartes
