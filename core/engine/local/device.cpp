#include "local/device.h"

#include "cards/lists.h"
#include "local/fields.h"
#include "people/names.h"

namespace cartes {
namespace {

constexpr std::size_t kGroupsKept = 2;

bool have_same_names(const Roster& some, const Roster& others) {
  const auto key = [](const Player& row) { return std::pair(name_key(row.name), row.bot.has_value()); };
  return std::ranges::is_permutation(some, others, {}, key, key);
}

}  // namespace

LocalTable::LocalTable(const Game& game, std::string_view table_id)
    : Table(game), id(table_id), record(game.blank(Game::Part::Record)) {
  for (const std::optional<Level> bot : game.first_roster()) add_player(bot);
}

bool LocalTable::is_valid() const {
  const auto can_be_dealt = [&](const Roster& rows) {
    return is_valid_roster(state_, rows) && count_people(rows) > 0 &&
           (!is_installed() || std::ssize(rows) >= traits().min_players);
  };
  return can_be_dealt(roster()) && std::ranges::all_of(groups, can_be_dealt) &&
         (!is_installed() || game().is_valid_record(record));
}

bool LocalTable::can_remove_player(int row) const {
  return has_index(roster(), row) && std::ssize(roster()) > traits().min_players &&
         (roster()[row].bot || count_people(roster()) > 1);
}

const Roster* LocalTable::earlier_group() const {
  for (const Roster& group : groups) {
    if (!have_same_names(group, roster())) return &group;
  }
  return nullptr;
}

void LocalTable::take_earlier_group() {
  if (earlier_group() == nullptr) return;
  state_.roster = *earlier_group();
  // Totals then follow the names, whoever has sat in these rows since.
  for (Player& row : state_.roster) {
    if (is_named(row)) row.id = state_.people.next_id++;
  }
  note_roster_edit();
}

void LocalTable::remember_group() {
  if (!referee()->has_guests && std::ranges::any_of(roster(), is_named)) keep_group();
}

std::optional<Level> LocalTable::duel_level() const {
  return roster().size() == 2 ? strongest_bot(roster()) : std::nullopt;
}

void LocalTable::seat_duel(Level level) {
  if (!duel_level()) {
    keep_group();
    state_.roster = {Player(roster()[first_person(roster())])};
    add_player(level);
  }
  set_bot(1 - first_person(roster()), level);
}

void LocalTable::keep_group() {
  std::erase_if(groups, [&](const Roster& group) { return have_same_names(group, roster()); });
  groups.insert(groups.begin(), roster());
  groups.resize(std::min(groups.size(), kGroupsKept));
}

const LocalTable* Device::find(std::string_view id) const {
  const auto found = std::ranges::find(tables, id, &LocalTable::id);
  return found == tables.end() ? nullptr : &*found;
}

LocalTable& Device::add_table(const Game& game, std::string_view id) {
  if (find(id) != nullptr) return table(id);
  return *tables.insert(std::ranges::upper_bound(tables, id, {}, &LocalTable::id), LocalTable(game, id));
}

bool Device::open_tables() {
  bool are_whole = true;
  for (LocalTable& each : tables) {
    const Game* game = find_game(each.state().game_id);
    if (each.is_installed() || game == nullptr) continue;
    std::optional<LocalTable> opened = json::read<LocalTable>(json::write(each, false), {}, false);
    if (!opened && last_played == each.id) last_played.clear();
    are_whole = are_whole && opened.has_value();
    each = opened ? std::move(*opened) : LocalTable(*game, each.id);
  }
  for (const Game* game : installed_games()) add_table(*game, game->traits.id);
  return are_whole;
}

const LocalTable* Device::resumable() const {
  const auto can_resume = [](const LocalTable& each) {
    return each.is_unfinished() || each.unfinished_day();
  };
  if (const LocalTable* last = find(last_played); last != nullptr && can_resume(*last)) return last;
  const auto other = std::ranges::find_if(tables, can_resume);
  return other == tables.end() ? nullptr : &*other;
}

bool Device::refresh(Seconds now) {
  if (!evening.has_ended(now)) return false;
  const Device before = *this;
  new_evening();
  return *this != before;
}

void Device::new_evening() {
  for (LocalTable& each : tables) each.new_evening();
  evening.restart();
}

void Device::note_play(LocalTable& played, const Before& before, Seconds now) {
  const bool has_dealt = played.state().deals != before.deals;
  if (!has_dealt && played.revision() == before.revision) return;
  last_played = played.id;
  evening.note_move(now);
  if (has_dealt) played.remember_group();
  const Referee& match = *played.referee();
  if (before.was_playing && !played.is_playing() && !match.has_guests && count_people(match.players) == 1)
    played.game().add_to_record(match, played.record, settings, now);
}

}  // namespace cartes
