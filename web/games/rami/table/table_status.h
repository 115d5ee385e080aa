#pragma once

#include "app/visit.h"
#include "party/lobby.h"

namespace cartes::screens {

// This phone's status at the table, alone or in a room, and the title and status line that follow from it.
struct TableStatus {
  const Lobby& lobby;
  // Null outside a room.
  const Visit* visit;
  const RamiLink& link;
  // The view on screen. The link's view may be more recent.
  const rami::View& view;

  const Player& player() const { return link.players()[view.player]; }
  bool is_over() const { return view.phase == rami::Phase::Over; }
  bool is_my_turn() const { return !is_over() && view.player == view.seat; }
  bool is_in_room() const { return visit != nullptr; }
  bool is_watching() const { return is_in_room() && view.seat == rami::kNoSeat; }
  bool is_absent() const { return is_in_room() && visit->hall().is_absent && !is_watching() && !is_over(); }
  bool is_daily() const { return !is_in_room() && lobby.rami_day(); }
  bool is_coached() const { return !is_in_room() && !is_daily() && lobby.settings().coach; }
  bool has_advice() const { return !is_in_room() || visit->hall().rules.advice; }
  bool can_hurry() const { return !is_in_room() && !is_over() && player().bot; }
  bool shows_holder() const { return link.is_shared() && is_my_turn(); }
  bool awaits_hand_over() const { return link.is_shared() && !is_over() && !player().bot && !is_my_turn(); }
  bool is_first_daily_try() const;
  bool shows_clock() const;

  std::string title() const;
  std::string status() const;
};

}  // namespace cartes::screens
