#pragma once

#include "tables.h"

namespace cartes {

// Léa, Malik and Zoé have drunk 1, 2 and 3 sips in an abandoned game.
inline LocalTable after_a_game() {
  LocalTable table = named_table({"Léa", "Malik", "Zoé"});
  table.deal({1});
  table.abandon();
  TableState state = table.state();
  for (int seat = 0; seat < 3; ++seat) state.people.all[seat].totals = {.games = 1, .sips = seat + 1};
  static_cast<Table&>(table) = Table::open(state).value();
  return table;
}

inline std::string sips_at(const Table& table) {
  std::string text;
  for (int seat = 0; seat < std::ssize(table.players()); ++seat)
    text += (seat > 0 ? ", " : "") + table.players()[seat].name + "=" +
            std::to_string(totals_at(table, seat).sips);
  return text;
}

// Deals, and tells who sits where with how many sips.
inline std::string next_table(LocalTable& table) {
  REQUIRE(table.deal({1}).ok());
  REQUIRE(is_valid(table));
  return sips_at(table);
}

}  // namespace cartes
