// Who a name stands for, wherever it is typed, and what follows that person to any seat.
#include "cards/lists.h"
#include "people/names.h"
#include "table/errors.h"
#include "table/referee.h"
#include "table/table.h"

namespace cartes {

Player Table::who_is(std::string_view name) const {
  const std::string shown = shown_name(name);
  const auto has_name = [&](const Player& player) {
    return player.id > 0 && name_key(player.name) == name_key(shown);
  };
  const std::vector<Player> listed = lineup().players;
  const auto at_table = std::ranges::find_if(players(), has_name);
  const auto in_list = std::ranges::find_if(listed, has_name);
  const Person* person =
      at_table != players().end() ? people().find(at_table->id) : people().find_by_name(shown);
  if (person == nullptr && in_list == listed.end()) return {people().next_id, shown, free_emoji(players())};
  if (person == nullptr) return {in_list->id, shown, in_list->emoji, in_list->abstains};
  const int row = place_of(listed, person->id);
  return {person->id, shown, person->emoji, person->abstains || (row >= 0 && listed[row].abstains)};
}

Player Table::arrival(std::string_view name) const {
  std::vector<std::string> names;
  for (int seat = 0; seat < std::ssize(players()); ++seat) {
    if (!game().has_left(*referee(), seat)) names.push_back(players()[seat].name);
  }
  names.emplace_back(name);
  return who_is(distinct_names(names).back());
}

Person& Table::admit(const Player& who) {
  Person* person = state_.people.find(who.id);
  if (person == nullptr)
    return state_.people.add({who.id, who.name, who.name, who.emoji, {}, who.abstains}, ids_of(players()));
  // A number is not a name: « Joueur 2 » stays whoever they were.
  const bool is_own_number =
      person->number > 0 && name_key(who.name) == name_key(default_name(person->number - 1));
  if (!is_own_number && !person->answers_to(who.name)) person->name = person->typed = who.name;
  return *person;
}

void Table::set_abstains(const Player& who, bool abstains) {
  if (!abstains && !who.abstains) return;
  if (const int row = place_of(lineup().players, who.id); row >= 0) state_.roster[row].abstains = abstains;
  admit(who).abstains = abstains;
  apply_care();
}

bool Table::count_elsewhere(const Player& who, int sips) {
  if (sips <= people().totals_of(who.id).elsewhere) return false;
  admit(who).totals.elsewhere = std::min(sips, kMaxTotal);
  update_allowances();
  return true;
}

std::vector<Standing> Table::standings() const {
  const Data options = referee() != nullptr ? options_in_play() : rules().options;
  return people().standings(game().standings_order(options), ids_of(players()));
}

void Table::new_evening() {
  state_.people.reset(ids_of(players()));
  if (referee() != nullptr) match().is_counted = false;
  update_allowances();
}

void Table::update_allowances() {
  ++change_count_;
  state_.has_stale_allowances = referee() != nullptr && state_.game == nullptr;
  if (referee() == nullptr || state_.game == nullptr) return;
  game().update_allowances(match(), people());
  match().stage = game().stage(match());
}

// Brings the limit and « Ne boit pas » into the match under way. A finished match stays as it was played.
void Table::apply_care() {
  ++change_count_;
  if (!traits().has_sips || !is_playing()) return;
  game().apply_options(match(), rules().options);
  const std::vector<Player> listed = lineup().players;
  for (Player& player : match().players) {
    // A name that was just typed in a non-drinker's row counts too, for as long as it stays there.
    const int row = place_of(listed, player.id);
    player.abstains =
        people().find(player.id)->abstains || (row >= 0 && is_named(roster()[row]) && listed[row].abstains);
  }
  update_allowances();
}

MoveResult Table::join(std::string_view name, std::optional<bool> abstains) {
  if (referee() == nullptr || !traits().seats_latecomers()) return {error::kNoGame};
  if (clean_name(name).empty() || is_name_too_long(name)) return {error::kBadName};
  Player who = arrival(name);
  Move move{.kind = Move::Kind::Join, .seat = place_of(players(), who.id)};
  MoveResult result = match().play(kNoSeat, move);
  if (!result.ok()) return result;
  Person& person = admit(who);
  if (move.seat == kNoSeat) {
    if (std::ranges::count(players(), who.emoji, &Player::emoji) > 0) who.emoji = free_emoji(players());
    person.emoji = who.emoji;
    if (person.typed.empty()) who.number = person.number;
    move.seat = static_cast<int>(players().size());
    match().players.push_back(who);
    if (who.number > 0) match().players.back().name = default_name(who.number - 1);
    if (match().is_counted) add_to(person.totals.games, 1);
  } else if (Player& player = match().players[move.seat]; name_key(player.name) != name_key(who.name)) {
    player.name = who.name;
    player.number = 0;
  }
  set_abstains(who, abstains.value_or(who.abstains));
  note_move(move.seat, result);
  follow_seat_change(move);
  return result;
}

// The roster follows the table, so that « Rejouer » seats those who are here.
void Table::follow_seat_change(const Move& move) {
  using enum Move::Kind;
  if (move.kind == OutOfTurn) return apply_care();
  Player& player = match().players[move.seat];
  Person& person = *state_.people.find(player.id);
  Roster& rows = state_.roster;
  const int row = place_of(lineup().players, player.id);
  // A row that was given a new name is no longer surely this person's.
  const bool is_own_row = row >= 0 && (!is_named(rows[row]) || person.answers_to(rows[row].name));
  if (move.kind == Abstain) {
    person.abstains = true;
    if (row >= 0) rows[row].abstains = true;
  } else if (move.kind == Leave) {
    if (!match().has_guests && is_own_row && std::ssize(rows) > traits().min_players)
      rows.erase(rows.begin() + row);
  } else if (row >= 0) {
    player.chair = rows[row].chair;
  } else if (!match().has_guests && can_add_player()) {
    player.chair = state_.next_chair++;
    rows.push_back({.id = place_of(rows, player.id) < 0 ? player.id : state_.people.next_id++,
                    .name = player.number > 0 ? "" : player.name,
                    .emoji = player.emoji,
                    .abstains = person.abstains,
                    .chair = player.chair});
  }
  apply_care();
}

void Table::give_seat(int seat, int row) {
  std::vector<Player>& seats = match().players;
  Player who = who_is(roster()[row].name);
  if (who.id != seats[seat].id) {
    // That person may have left another seat of this table, which is still theirs.
    if (place_of(seats, who.id) >= 0) who.id = people().next_id;
    admit(who);
    who.is_absent = seats[seat].is_absent;
    seats[seat] = std::move(who);
    number_namesakes(seats);
  }
  seats[seat].chair = roster()[row].chair;
  seats[seat].emoji = roster()[row].emoji;
  apply_care();
}

void Table::set_absent(int seat, bool is_absent) {
  const int computer = match().computer_to_move();
  if (std::exchange(match().players[seat].is_absent, is_absent) == is_absent) return;
  if (match().computer_to_move() != computer) match().computers = {};
  apply_care();
}

bool Table::is_vacant(int seat) const {
  return !players()[seat].bot && place_of_chair(roster(), players()[seat].chair) < 0;
}

int Table::count_seated_people() const {
  int count = 0;
  for (int seat = 0; seat < std::ssize(players()); ++seat)
    count += !players()[seat].bot && (referee()->has_guests || !is_vacant(seat)) ? 1 : 0;
  return count;
}

}  // namespace cartes
