#pragma once

#include "games/mise_a_sec/screens.h"

// The pieces of a Mise à Sec turn that keep no state.
namespace cartes::screens {

constexpr int rows_for(int count, int columns) { return (count + columns - 1) / columns; }
// The last row is centred.
Rect grid_cell(Rect area, int index, int count, int columns, float gap);

ui::Color color_of(sec::Question question);
// Cards that act out the round's question, as `amount` goes from 0 to 1.
void draw_entrance(Rect area, sec::Question question, float amount);
void draw_kept_cards(Rect row, const Cards& cards);

float choices_height(const sec::View& view);
std::optional<sec::Choice> pick_choice(Rect area, const sec::View& view);

float candidates_height(const sec::View& view);
std::optional<int> pick_candidate(Rect area, const sec::View& view, const std::vector<Player>& players);

// Draws the reference cards, lowest first, turned as far as `turned`; returns the place of the card at stake.
// `holder` names their player, and is empty on that player's own turn at this phone.
Rect draw_references(Rect area, Cards references, float turned, std::string_view holder = {});

}  // namespace cartes::screens
