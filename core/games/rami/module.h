#pragma once

#include "rami/review/round_replay.h"
#include "rami/rules/setup.h"
#include "rami/rules/view.h"
#include "table/link.h"

// Rami as a table runs it. Nothing here can name a hidden card.
namespace cartes {

const Game& rami_game();
// The same game, whose experts do not move until `rami_game` has been called.
const Game& rami_game_less_expert();

namespace rami {

inline constexpr std::string_view kId = "rami";
inline constexpr int kKeptMatches = 5;

// A table's options are Rules whose clock is the length of a turn; whether it runs is the table's choice. To
// a screen the two are one value, a clock that is 0 when it is off.

inline const Rules& stored_rules(const TableRules& rules) { return rules.options.as<Rules>(); }
inline Rules next_rules(const TableView& table) {
  return with_clock_if(table.is_next_timed(), stored_rules(table.rules));
}
inline Rules rules_in_play(const TableView& table) {
  return with_clock_if(table.is_timed, table.options_in_play.as<Rules>());
}
// `wanted` is an edit of `next_rules`. The clock keeps following the number of people unless the edit changed
// it.
TableRules with_rules(const TableView& table, const Rules& wanted);

Data options_of(const Rules& rules);
// For a deal that starts from this position. Empty if the position is impossible.
Data script_of(const Setup& setup);
// For a deal that starts at that turn of the replay. The stock gives the same cards again.
Data script_of(const Replay& replay, int turn);
// For the decision that the view's player faces. Moving hidden cards does not change it.
std::uint64_t decision_seed(const View& view, std::uint64_t bot_seed);

struct LinkTypes {
  using View = rami::View;
  using Action = rami::Action;
  using Event = rami::Event;
  using FinalHands = std::vector<FinalHand>;

  static int seat_to_play(const View& view, const Action&) { return view.seat; }
};

using Link = cartes::Link<LinkTypes>;

}  // namespace rami
}  // namespace cartes
