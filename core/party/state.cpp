#include "party/state.h"

#include <algorithm>

#include "cards/lists.h"
#include "evening/names.h"
#include "mise_a_sec/invariants.h"

namespace cartes {
namespace {

// Ids and revisions stay exact as JavaScript numbers, and far from overflowing.
constexpr std::int64_t kCountLimit = std::int64_t{1} << 52;

bool is_valid_list(const std::vector<Player>& players, GameKind kind, int most) {
  const auto is_valid_player = [&](const Player& player) {
    return std::ranges::count(players, player.id, &Player::id) == 1 &&
           player.name == typed_name(player.name) && is_shown_name(player.emoji) && player.number >= 0 &&
           player.number < kNumberLimit && (!player.bot || facts_of(kind).has_computers);
  };
  return std::ssize(players) >= min_players(kind) && std::ssize(players) <= most &&
         count_people(players) > 0 && std::ranges::all_of(players, is_valid_player);
}

bool is_valid_roster(const PartyState& state, const Roster& roster, GameKind kind) {
  const auto has_own_id = [&](const Player& player) { return player.id > 0 && player.id < state.next_id; };
  return is_valid_list(roster, kind, max_players(kind)) && std::ranges::all_of(roster, has_own_id);
}

bool are_seated(const std::vector<Player>& players, std::size_t seats, const Ledger& ledger, GameKind kind) {
  const auto is_enrolled = [&](const Player& player) {
    return !player.name.empty() && find_person(ledger, player.id) != nullptr;
  };
  return players.size() == seats && is_valid_list(players, kind, sec::kMaxSeats) &&
         std::ranges::all_of(players, is_enrolled);
}

bool is_valid_revision(Revision revision) { return revision >= 0 && revision < kCountLimit; }

bool is_valid_table(const Referee<Sec>& table, const Ledger& ledger) {
  const sec::View& view = table.game.view;
  if (!is_valid_revision(table.revision) || !is_valid(table.game) ||
      !are_seated(table.players, view.seats.size(), ledger, GameKind::Sec))
    return false;
  for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
    if (view.seats[seat].allowance != allowance(ledger, table.players[seat], view.options)) return false;
  }
  return true;
}

bool is_valid_round(const Referee<Rami>& table) {
  const int pause_ms = table.computers.pause_ms;
  return is_valid_revision(table.revision) && pause_ms >= 0 && pause_ms <= Computers::kPauseMs &&
         table.day >= 0 && table.day <= kMaxTotal && is_valid(table.game) &&
         has_index(table.players, table.first_seat);
}

bool is_valid_table(const Referee<Rami>& table, const Ledger& ledger) {
  return is_valid_round(table) && are_seated(table.players, table.game.seats.size(), ledger, GameKind::Rami);
}

// Its players need not be in the evening.
bool is_valid_aside(const Referee<Rami>& table, const PartyState& state) {
  const auto can_return = [&](const Player& player) {
    return !player.name.empty() && (player.bot || (player.id > 0 && player.id < state.next_id));
  };
  return state.rami && is_daily(*state.rami) != is_daily(table) && is_valid_round(table) &&
         table.players.size() == table.game.seats.size() &&
         is_valid_list(table.players, GameKind::Rami, rami::kMaxPlayers) &&
         std::ranges::all_of(table.players, can_return);
}

}  // namespace

std::optional<int> allowance(const Ledger& ledger, const Player& player, const sec::Options& options) {
  if (options.sober) return std::nullopt;
  const Person* person = find_person(ledger, player.id);
  return allowance(person != nullptr ? person->totals : Totals{}, options.limit,
                   player.abstains || player.is_absent);
}

bool is_valid(const PartyState& state) {
  const Evening& evening = state.evening;
  const auto is_known = [&](const Person& person) { return person.id < state.next_id; };
  const bool last_exists = !state.last_played || (state.last_played == GameKind::Sec && state.sec) ||
                           (state.last_played == GameKind::Rami && state.rami);
  const auto is_group = [&](const Roster& group) { return is_valid_roster(state, group, GameKind::Sec); };
  return std::ranges::all_of(state.sec_groups, is_group) && state.next_id < kCountLimit && last_exists &&
         is_valid(evening) && is_valid(state.record) && std::ranges::all_of(evening.sec.people, is_known) &&
         std::ranges::all_of(evening.rami.people, is_known) &&
         is_valid_roster(state, state.sec_roster, GameKind::Sec) &&
         is_valid_roster(state, state.rami_roster, GameKind::Rami) && is_valid(state.sec_options) &&
         is_valid(state.rami_choice) && (state.carte_blanche_unlocked || !state.sec_options.carte_blanche) &&
         (!state.sec || is_valid_table(*state.sec, evening.sec)) &&
         (!state.rami || is_valid_table(*state.rami, evening.rami)) &&
         (!state.rami_aside || is_valid_aside(*state.rami_aside, state));
}

}  // namespace cartes
