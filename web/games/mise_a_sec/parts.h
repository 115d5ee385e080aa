#pragma once

#include "games/mise_a_sec/screens.h"

// The pieces of Mise à Sec's scenes that keep no state.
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

float people_height(int count);
// If the seats would not all drink the same of `due`, each button says how much.
std::optional<int> pick_person(Rect area, const sec::Link& link, const std::vector<int>& seats, int due);

// Who drinks, and how much, to be read from across the table.
void draw_drink(Rect box, const sec::Link& link, const sec::Drink& drink);
void draw_consequence(Rect box, std::string_view sentence);
// Says that the leader plays the turn of someone who is away.
std::string stand_in_words(const sec::Link& link);

// How long a phone that only looks on stays on a result, or on a new round's rule.
inline constexpr double kReadingSeconds = 4;
// The button under a game's last result. True once the player has asked to go on.
bool offer_recap(Rect box, const sec::Link& link, double since);

inline constexpr double kFlipSeconds = 0.36;
// The card trembles face down for `suspense` seconds from `since`, then turns.
void draw_turning_card(Rect box, Card card, double since, double suspense);

// Draws the reference cards, lowest first, turned as far as `turned`; returns the place of the card at stake.
// `holder` names their player, and is empty on that player's own turn at this phone.
Rect draw_references(Rect area, Cards references, float turned, std::string_view holder = {});

}  // namespace cartes::screens
