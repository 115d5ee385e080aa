#pragma once

#include "rami/marlene/judge.h"

namespace cartes::rami {

// A turn that someone played, as the planner would have found it, with the rest of the hand grouped at its
// best. `moves` go from `start` to the discard. Nothing unless they are legal, and end by discarding a
// natural.
std::optional<Candidate> rate_played_turn(const Position& start, const Actions& moves, marlene::Judge& judge);

}  // namespace cartes::rami
