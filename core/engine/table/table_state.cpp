// The invariants of a stored table.
#include "cards/lists.h"
#include "people/names.h"
#include "table/referee.h"
#include "table/table.h"

namespace cartes {
namespace {

bool are_valid_players(const TableState& state, const std::vector<Player>& players) {
  return std::ranges::all_of(players, [&](const Player& player) {
    const bool is_own_chair = player.chair > 0 && player.chair < state.next_chair &&
                              std::ranges::count(players, player.chair, &Player::chair) == 1;
    return std::ranges::count(players, player.id, &Player::id) == 1 && player.id < state.people.next_id &&
           (player.bot || player.id > 0) && (player.chair == kNoChair || is_own_chair) &&
           player.name == typed_name(player.name) && is_shown_name(player.emoji) && player.number >= 0 &&
           player.number < kNumberLimit &&
           (!player.bot || state.game == nullptr || state.game->traits.has_computers);
  });
}

bool is_valid_match(const TableState& state, const Referee& match) {
  // The evening may forget the players of a match that waits.
  const bool is_on_show = &match == &state.matches.front();
  const auto is_seated = [&](const Player& player) {
    return !player.name.empty() && (!is_on_show || state.people.find(player.id) != nullptr);
  };
  const int pause_ms = match.computers.pause_ms;
  return are_valid_players(state, match.players) && std::ranges::all_of(match.players, is_seated) &&
         count_people(match.players) > 0 && has_index(match.players, match.first_seat) &&
         is_total(match.day) && pause_ms >= 0 && pause_ms <= Computers::kPauseMs &&
         (state.game == nullptr ||
          (std::ssize(match.players) <= state.game->traits.max_seats && state.game->is_valid(match)));
}

bool are_few_enough(const TableState& state) {
  const auto ordinary = std::ranges::count(state.matches, 0, &Referee::day);
  return std::ssize(state.matches) - ordinary <= 1 &&
         (state.game == nullptr || ordinary <= state.game->traits.kept_matches);
}

void refresh_faces(TableState& state) {
  for (Person& person : state.people.all) person.emoji = current_emoji(person.id, person.emoji);
  for (Referee& match : state.matches) {
    for (Player& player : match.players) player.emoji = current_emoji(player.id, player.emoji);
  }
}

}  // namespace

TableState::TableState() = default;
TableState::TableState(const TableState&) = default;
TableState::TableState(TableState&&) noexcept = default;
TableState& TableState::operator=(const TableState&) = default;
TableState& TableState::operator=(TableState&&) noexcept = default;
TableState::~TableState() = default;
bool TableState::operator==(const TableState&) const = default;

bool is_valid_roster(const TableState& state, const Roster& roster) {
  const auto is_row = [](const Player& row) { return row.id > 0 && row.chair != kNoChair; };
  return are_valid_players(state, roster) && std::ranges::all_of(roster, is_row) &&
         (state.game == nullptr || std::ssize(roster) <= state.game->traits.max_players);
}

std::optional<Table> Table::open(TableState state) {
  if (!state.people.is_valid() || !is_valid_roster(state, state.roster) || !is_count(state.next_chair) ||
      !is_count(state.revision) || !is_total(state.deals) || !are_few_enough(state) ||
      !std::ranges::all_of(state.matches, [&](const Referee& each) { return is_valid_match(state, each); }))
    return std::nullopt;
  refresh_faces(state);
  if (state.game == nullptr) return Table(std::move(state));
  if (!state.game->is_valid_options(state.rules.options)) return std::nullopt;
  for (Referee& each : state.matches) each.stage = state.game->stage(each);
  Table table(state);
  table.update_allowances();
  return state.has_stale_allowances || table.state_ == state ? std::optional(std::move(table)) : std::nullopt;
}

}  // namespace cartes
