// Who a name stands for, wherever it is typed, and what follows that person to any seat.
#include "evening/names.h"
#include "party/party.h"

namespace cartes {

Player Party::who_is(GameKind kind, std::string_view name) const {
  const std::string shown = shown_name(name);
  const Ledger& ledger = ledger_of(kind);
  const auto has_name = [&](const Player& player) {
    return player.id > 0 && name_key(player.name) == name_key(shown);
  };
  const std::vector<Player> table = players(kind);
  const std::vector<Player> listed = lineup(kind).players;
  const auto at_table = std::ranges::find_if(table, has_name);
  const auto in_list = std::ranges::find_if(listed, has_name);
  const Person* person =
      at_table != table.end() ? find_person(ledger, at_table->id) : find_by_name(ledger, shown);
  if (person == nullptr && in_list == listed.end()) return {state_.next_id, shown, free_emoji(table)};
  if (person == nullptr) return {in_list->id, shown, in_list->emoji, in_list->abstains};
  const int row = place_of(listed, person->id);
  return {person->id, shown, person->emoji, person->abstains || (row >= 0 && listed[row].abstains)};
}

Player Party::arrival(std::string_view name) const {
  std::vector<std::string> names;
  for (std::size_t seat = 0; state_.sec && seat < state_.sec->players.size(); ++seat) {
    if (!sec_view()->seats[seat].has_left) names.push_back(state_.sec->players[seat].name);
  }
  names.emplace_back(name);
  return who_is(GameKind::Sec, distinct_names(names).back());
}

Totals Party::totals_of(GameKind kind, PersonId id) const {
  const Person* person = find_person(ledger_of(kind), id);
  return person != nullptr ? person->totals : Totals{};
}

Person& Party::admit(GameKind kind, const Player& who) {
  state_.next_id = std::max(state_.next_id, who.id + 1);
  Ledger& ledger = ledger_of(kind);
  Person* person = find_person(ledger, who.id);
  if (person == nullptr)
    return add_person(ledger, {who.id, who.name, who.name, who.emoji, {}, who.abstains},
                      ids_of(players(kind)));
  // A number is not a name: « Joueur 2 » stays whoever they were.
  const bool is_own_number =
      person->number > 0 && name_key(who.name) == name_key(default_name(person->number - 1));
  if (!is_own_number && !answers_to(*person, who.name)) person->name = person->typed = who.name;
  return *person;
}

void Party::set_abstains(const Player& who, bool abstains) {
  if (!abstains && !who.abstains) return;
  if (const int row = place_of(lineup(GameKind::Sec).players, who.id); row >= 0)
    state_.sec_roster[row].abstains = abstains;
  admit(GameKind::Sec, who).abstains = abstains;
  apply_care();
}

void Party::count_elsewhere(const Player& who, int sips, Seconds drunk_at) {
  if (sips <= totals_of(GameKind::Sec, who.id).elsewhere) return;
  admit(GameKind::Sec, who).totals.elsewhere = std::min(sips, kMaxTotal);
  // Those sips are part of this evening, which must not end before its own twelve hours.
  note_move(state_.evening, std::max(drunk_at, state_.evening.last_move));
  if (state_.sec) refresh_allowances();
}

}  // namespace cartes
