#pragma once

#include <array>

#include "app/page.h"
#include "rami/rules/round.h"

// Where each part of the table goes, for any size of screen.
namespace cartes::screens {

struct TableLayout {
  Rect back;
  Rect title;
  Rect help;
  // For the clock, and for a room's menu or « Cacher mes cartes ».
  std::array<Rect, 2> extras;
  // The other players, in the order of play.
  std::vector<Rect> seats;
  Rect felt;
  Rect melds;
  // If this is not empty, Marlène's advice replaces the status line here. Otherwise it goes under the melds.
  Rect speech;
  Rect stock;
  Rect discard;
  // These two are beside the piles. The side button is « Annuler » or the log.
  Rect score;
  Rect side_button;
  Rect status;
  Rect hand;
  Rect tools;
  Rect main_button;
  float card_width = 0;
  float largest_meld_card = 64;
  int hand_rows = 1;
  int most_in_row = 0;
};

// How far a selected card rises.
inline constexpr float kSelectedLift = 10;
// The share of a card's height that shows above the next row.
inline constexpr float kRowStep = 0.6F;
// The narrowest visible strip of a card that a finger can tap.
inline constexpr float kMinTouchStrip = 36.5F;

struct TableParams {
  int opponents = 0;
  int most_cards = rami::kHandSize + 1;
  int extras = 0;
  // While the table holds few melds, the felt that they leave makes every card larger.
  int melds = rami::kCardCount;
  // The status has a second line, for the opening.
  bool has_gauge = false;
};

TableLayout lay_out_table(const TableParams& params);
// Draws « Retour », the title and « Aide ».
void draw_table_bar(App& app, const TableLayout& layout, std::string_view title);
void draw_felt(const TableLayout& layout);

}  // namespace cartes::screens
