#pragma once

#include <string>
#include <string_view>

#include "ui/art.h"

// The home screen's illustrations. Each is one Art with no text, so that the page can show it before the wasm
// has loaded.
namespace cartes::ui {

// Marlène behind a fan of cards.
const Art& home_poster();
// A small fan of `cards`, in card notation: aces, courts and jokers. The result is cached.
const Art& fan_poster(std::string_view cards);

// Draws the poster centred in the box, as large as it fits.
void draw_poster(const Art& poster, Rect box);

}  // namespace cartes::ui
