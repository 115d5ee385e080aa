#pragma once

#include "mise_a_sec/move_text.h"
#include "table/link.h"

// Mise à Sec as a table runs it. Nothing here can name a hidden card.
namespace cartes {

const Game& mise_a_sec_game();

namespace sec {

inline constexpr std::string_view kId = "sec";
// « Mode rapide » seats this many.
inline constexpr int kQuickPlayers = 4;

// What TableRules::options holds.
struct TableOptions : Options {
  // Carte blanche may be switched on, until the first answer of a game that plays it.
  bool is_unlocked = false;

  bool operator==(const TableOptions&) const = default;
};

inline const TableOptions& options_of(const TableRules& rules) { return rules.options.as<TableOptions>(); }
inline const Options& options_in_play(const TableView& table) {
  return table.options_in_play.as<TableOptions>();
}
// `rules` with these options, locked or unlocked as before.
TableRules with_options(TableRules rules, const Options& options);
// `rules` with carte blanche unlocked and switched on.
TableRules with_carte_blanche(TableRules rules);
// The last game had carte blanche, and « Rejouer » would go on without it.
bool replay_loses_carte_blanche(const TableView& table);
// For a deal in which these cards come out first.
Data script_of(Cards first_cards);
Data data_of(const Options& options);
// The seat that a move out of turn is about, or kNobody.
int subject_of(const View& view, const Action& action);

struct LinkTypes {
  using View = sec::View;
  using Action = sec::Action;
  using Event = sec::Event;

  // No seat has a hand to hide, so a phone plays for whoever's turn it is.
  static int seat_to_play(const View& view, const Action& action) {
    return action.is_aside() ? action.seat : view.player;
  }
};

using Link = cartes::Link<LinkTypes>;

}  // namespace sec
}  // namespace cartes
