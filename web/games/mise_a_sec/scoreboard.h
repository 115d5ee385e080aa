#pragma once

#include "games/mise_a_sec/screens.h"

// The rounds' progress, and a chip for each player who is still at the table.
namespace cartes::screens {

// A seat, for a screen reader.
std::string seat_words(const sec::View& view, const sec::Link& link, int seat, const sec::Answer& moment);
float scoreboard_height(const sec::View& view, float width);
// `moment` names the round, the dealer and the player to mark. Returns the seat whose chip was tapped.
std::optional<int> draw_scoreboard(Rect area, const sec::View& view, const sec::Link& link,
                                   const sec::Answer& moment);

}  // namespace cartes::screens
