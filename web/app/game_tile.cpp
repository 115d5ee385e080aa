#include "app/game_tile.h"

#include "cards/notation.h"
#include "ui/card_art.h"
#include "ui/feedback.h"
#include "ui/posters.h"

namespace cartes::screens {

void draw_fan(ImVec2 center, float card_width, std::string_view cards) {
  const Cards hand = *parse_cards(cards);
  for (std::size_t index = 0; index < hand.size(); ++index) {
    const float place = index - (hand.size() - 1) / 2.F;
    const ui::ScopedTransform transformed(
        {.pivot = {center.x, center.y + card_width * 2.3F}, .angle = place * 0.17F});
    ui::draw_card(ui::card_box(center, card_width), hand[index]);
  }
}

bool game_tile(Rect box, const TileLook& tile, std::string_view subtitle) {
  const std::string name = text::name_and_detail(tile.name(), subtitle);
  const ui::Touch touch = ui::control({.box = box, .label = name, .key = tile.name()});
  const ui::ScopedTransform transformed(ui::press_transform(box, touch));
  ui::gradient(box, tile.top, tile.bottom, ui::kTileRadius, 1);
  ui::outline(box, ui::kPanel, ui::kTileRadius, 1);
  Rect inside = box.inset(ui::kTilePadding, ui::kGap);
  ui::draw_poster(ui::fan_poster(tile.cards), inside.cut_right(inside.w * ui::kTilePosterShare, 2));
  inside = inside.at_most(inside.w, 60);
  ui::label(inside.cut_top(inside.h * 0.58F), tile.name(),
            {.size = ui::kTileTitleSize, .align = ui::Align::Left, .title = true});
  ui::label(inside, subtitle, {.size = 15, .align = ui::Align::Left});
  if (touch.tapped) ui::play(ui::Cue::Card);
  return touch.tapped;
}

}  // namespace cartes::screens
