#pragma once

#include "rami/rules/view.h"

// The others' latest turns, move by move, worked out backwards from a view's public history.
namespace cartes::rami {

struct ReplayStep {
  View view;
  std::vector<Event> events;  // Those that led to it.
};

// Takes back the history's last event, on all that is public. The view's hand is left alone.
void take_back(View& view);
// The first step is the table as it stood after `known` events of the history, or after the seat's own last
// move if that is later. The last is `view` itself. Empty if nothing has happened since.
std::vector<ReplayStep> replay_of(const View& view, std::size_t known = 0);

}  // namespace cartes::rami
