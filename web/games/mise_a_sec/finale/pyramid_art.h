#pragma once

#include "games/mise_a_sec/finale/shared.h"

// The pictures of the pyramid's scene.
namespace cartes::screens {

// The ten cards. `suspense` turns the latest.
void draw_pyramid(Rect area, const Cards& turned, const Suspense& suspense);

// A seat's four cards, under its name.
void draw_open_hand(Rect box, const sec::Link& link, int seat);
// Every hand, while they are face up. This phone's own comes first, and larger.
void draw_open_hands(Rect area, const sec::Link& link);
// The place of one of four cards in a row.
Rect place_in_hand(Rect row, int place);

// The claimant and the target, face to face, coming in as `arrived` goes from 0 to 1. `marked` has a ring.
// Returns the room between them.
Rect draw_duel(Rect area, const sec::Link& link, const sec::Claim& claim, int marked, float arrived);

}  // namespace cartes::screens
