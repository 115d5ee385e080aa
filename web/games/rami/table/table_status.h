#pragma once

#include "games/rami/screens.h"

namespace cartes::screens {

// This phone's status at the table, and the title and status line that follow from it.
struct TableStatus {
  App& app;
  const rami::Link& link;
  // The view on screen. The link's view may be more recent.
  const rami::View& view;

  const Player& player() const { return link.players()[view.player]; }
  bool is_over() const { return view.phase == rami::Phase::Over; }
  bool is_my_turn() const { return !is_over() && view.player == view.seat; }
  const TableView& table() const { return link.session()->table(); }
  bool is_watching() const { return !table().plays_all_seats() && view.seat == kNoSeat; }
  bool is_absent() const { return table().is_absent && !is_watching() && !is_over(); }
  bool is_daily() const { return table().day > 0; }
  bool is_coached() const { return table().keeps_record && !is_daily() && app.settings().coach; }
  bool has_advice() const { return table().may_ask_advice; }
  bool can_hurry() const { return table().can_pause && !is_over() && player().bot; }
  bool shows_holder() const { return link.is_shared() && is_my_turn(); }
  bool awaits_hand_over() const { return link.is_shared() && !is_over() && !player().bot && !is_my_turn(); }
  bool is_first_daily_try() const;
  bool shows_clock() const;

  std::string title() const;
  std::string status() const;
};

}  // namespace cartes::screens
