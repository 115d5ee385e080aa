#pragma once

#include "rami/advice/reason.h"
#include "rami/bots/planner.h"

// The reasons for a move, each resting on facts that the player can check.
namespace cartes::rami {

// `turn` is the one that the take leads to.
Explanation why_take(const View& view, const Line& turn);
Explanation why_draw(const View& view);
// `turn` is null if the planner did not choose it.
Explanation why_discard(const View& view, Card card, const Candidate* turn);

// The worth of the opening that these moves make or finish.
int opening_worth(const Position& position, const Actions& moves);
// The cards of `mask`, lowest first.
Cards cards_in(CardMask mask);
// The outs that would make or lengthen a meld with the hand's naturals, or fit a table that is open to the
// player.
int helpful_outs(const View& view, const Cards& hand);

}  // namespace cartes::rami
