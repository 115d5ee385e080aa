// Who is at a Mise à Sec table: arriving, leaving and taking a turn back in mid-game, and last time's group.
#include "evening/names.h"
#include "party/party.h"

namespace cartes {
namespace {

constexpr std::size_t kGroupsKept = 2;

bool have_same_names(const Roster& some, const Roster& others) {
  const auto key = [](const Player& row) { return name_key(row.name); };
  return std::ranges::is_permutation(some, others, {}, key, key);
}

}  // namespace

// A known name brings its total and « Ne boit pas », and someone who had left gets their seat back.
Ruling<Sec> Party::join(int seat, Revision seen, const sec::Action& action) {
  if (clean_name(action.name).empty() || is_name_too_long(action.name)) return {sec::Refusal::BadName};
  Referee<Sec>& table = *state_.sec;
  Player who = arrival(action.name);
  const int old_seat = place_of(table.players, who.id);
  Ruling<Sec> ruling = table.submit(seat, seen, {.kind = sec::Action::Kind::Join, .seat = old_seat});
  if (!ruling.ok()) return ruling;
  Person& person = admit(GameKind::Sec, who);
  if (old_seat == sec::kNobody) {
    if (std::ranges::count(table.players, who.emoji, &Player::emoji) > 0)
      who.emoji = free_emoji(table.players);
    person.emoji = who.emoji;
    if (person.typed.empty()) who.number = person.number;
    table.players.push_back(who);
    if (table.counted) add_to(person.totals.games, 1);
  } else if (Player& player = table.players[old_seat]; name_key(player.name) != name_key(who.name)) {
    player.name = who.name;
    player.number = 0;
  }
  if (who.number > 0) table.players.back().name = default_name(who.number - 1);
  set_abstains(who, action.abstains.value_or(who.abstains));
  return ruling;
}

// The roster follows the table, so that « Rejouer » seats those who are here.
void Party::note_table_event(const sec::Event& event) {
  using enum sec::Event::Kind;
  SecTable& table = *state_.sec;
  table.recap_seen = table.recap_seen && event.kind != TakenBack;
  if (event.seat != sec::kNobody) {
    const Player& player = table.players[event.seat];
    Person& person = *find_person(state_.evening.sec, player.id);
    Roster& roster = state_.sec_roster;
    const int row = place_of(lineup(GameKind::Sec).players, player.id);
    // A row that was given a new name is no longer surely this person's.
    const bool is_own_row = row >= 0 && (!is_named(roster[row]) || answers_to(person, roster[row].name));
    if (event.kind == TakenBack) {
      int& total = table.game.view.options.sober ? person.totals.points : person.totals.sips;
      total = std::max(0, total - event.amount);
    } else if (event.kind == Abstained) {
      person.abstains = true;
      if (row >= 0) roster[row].abstains = true;
    } else if (event.kind == Left && !table.guests && is_own_row && std::ssize(roster) > sec::kMinPlayers) {
      roster.erase(roster.begin() + row);
    } else if (event.kind == Joined && !table.guests && row < 0 && can_add_player(GameKind::Sec)) {
      const PersonId id = place_of(roster, player.id) < 0 ? player.id : state_.next_id++;
      roster.push_back({id, player.number > 0 ? "" : player.name, player.emoji, person.abstains});
    }
  }
  apply_care();
}

void Party::remember_group() {
  const Roster& roster = state_.sec_roster;
  if (state_.sec->guests || std::ranges::none_of(roster, is_named)) return;
  std::vector<Roster>& groups = state_.sec_groups;
  std::erase_if(groups, [&](const Roster& group) { return have_same_names(group, roster); });
  groups.insert(groups.begin(), roster);
  groups.resize(std::min(groups.size(), kGroupsKept));
}

const Roster* Party::earlier_group() const {
  for (const Roster& group : state_.sec_groups) {
    if (!have_same_names(group, state_.sec_roster)) return &group;
  }
  return nullptr;
}

void Party::take_earlier_group() {
  if (earlier_group() == nullptr) return;
  Roster group = *earlier_group();
  // Totals then follow the names, whoever has sat in these rows since.
  for (Player& row : group) {
    if (!clean_name(row.name).empty()) row.id = state_.next_id++;
  }
  state_.sec_roster = std::move(group);
  note_roster_edit(GameKind::Sec);
}

}  // namespace cartes
