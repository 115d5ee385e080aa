#include "games/rami/table/layout.h"

#include <cmath>

#include "games/rami/text/messages.h"
#include "rami/module.h"
#include "ui/cached_draw.h"
#include "ui/card_art.h"
#include "ui/hash.h"

namespace cartes::screens {
namespace {

constexpr float kSmallestCard = 38;

// Uses the fewest rows that keep each card tappable. Large cards take two rows unless they fit in one.
void cut_hand(TableLayout& layout, Rect& area, float largest, int most_cards, bool has_room = false) {
  const bool is_large = ui::preferences().large_cards;
  if (is_large) largest *= ui::is_compact() ? 1.15F : 1.25F;
  const auto room_for = [&](int rows) {
    const int longest_row = (most_cards + rows - 1) / rows;
    return area.w - kMinTouchStrip * (longest_row - 1);
  };
  int rows = has_room && area.h > area.w ? 2 : 1;
  while (rows < 3 && room_for(rows) < (rows == 1 ? std::min(52.F, largest) : kSmallestCard)) ++rows;
  const int in_row = (most_cards + rows - 1) / rows;
  // Each card's corner index must show, and there should be room for a gap or two between groups.
  const float by_index = area.w / (1 + (ui::kIndexWidth + 0.03F) * (in_row - 1));
  const float by_gaps =
      is_large || has_room || rows > 2 ? largest : std::max(52.F, area.w / (in_row * 0.62F + 1.3F));
  layout.card_width =
      std::floor(std::max(kSmallestCard, std::min({largest, room_for(rows), by_index, by_gaps})));
  layout.hand_rows = rows;
  const float strip = std::max(kMinTouchStrip, layout.card_width * ui::kIndexWidth);
  layout.most_in_row = std::max(in_row, 1 + static_cast<int>((area.w - layout.card_width) / strip));
  const float step = std::max(kMinTouchStrip, layout.card_width * ui::kCardShape * kRowStep);
  layout.hand = area.cut_bottom(layout.card_width * ui::kCardShape + step * (rows - 1) + kSelectedLift);
}

void place_piles(TableLayout& layout, Rect box) {
  const float gap = box.h < 60 ? 6 : 12;
  const float width = std::floor(std::min(box.h / ui::kCardShape, (box.w - gap) / 2));
  layout.stock = ui::card_box(box.center() - ImVec2((width + gap) / 2, 0), width);
  layout.discard = layout.stock.moved(width + gap, 0);
}

void place_bar(TableLayout& layout, Rect bar, int extras) {
  const float gap = bar.w < 280 ? 1 : 4;
  layout.back = bar.cut_left(kTouchSize, gap);
  layout.help = bar.cut_right(kTouchSize, gap);
  for (int extra = 0; extra < extras; ++extra) layout.extras.at(extra) = bar.cut_right(kTouchSize, gap);
  layout.title = bar;
}

void seat_in_a_row(TableLayout& layout, Rect row, int opponents) {
  row = row.at_most(opponents * (row.h > 60 ? 240.F : 200.F), row.h);
  for (int opponent = 0; opponent < opponents; ++opponent)
    layout.seats.push_back(row.column(opponent, opponents, 4));
}

void lay_out_portrait(TableLayout& layout, Rect area, const TableParams& params) {
  const bool compact = ui::is_compact();
  const bool tiny = area.h < 500;
  const bool roomy = area.h > 960;
  const float gap = tiny ? 2 : compact ? 4 : kGap;
  place_bar(layout, area.cut_top(kTouchSize, tiny ? 0 : 2), params.extras);
  layout.tools = area.cut_bottom(compact ? kTouchSize : kButtonHeight, gap + 2).at_most(600, 1e4);
  layout.main_button = layout.tools.cut_right(std::max(64.F, layout.tools.w * 0.35F), gap < 4 ? 2 : 5);
  const bool has_room = params.melds <= (roomy ? 9 : area.h > 680 ? 6 : area.h > 600 ? 4 : -1);
  const float large_card = std::min(area.w * 0.21F, area.h * 0.112F);
  cut_hand(layout, area,
           has_room  ? large_card
           : tiny    ? 42
           : compact ? 52
           : roomy   ? 96
                     : 68,
           params.most_cards, has_room);
  layout.largest_meld_card = has_room ? layout.card_width : area.w > 600 ? 92 : 64;
  layout.status = area.cut_bottom(params.has_gauge ? (tiny ? 34 : 40) : tiny ? 27 : 36, tiny ? 0 : 4);
  const float seat_height = tiny ? 28 : compact ? 36 : roomy ? 116 : area.h < 420 ? 44 : 92;
  layout.felt = area;
  if (params.opponents > 0) {
    seat_in_a_row(layout, area.cut_top(seat_height), params.opponents);
    layout.felt.cut_top(seat_height > 60 ? seat_height * 0.58F : seat_height);
  }
  layout.felt = layout.felt.inset(area.w < 340 ? -24 : -10, 0);
  area = area.inset(roomy ? 14 : compact ? 0 : 3, 0);
  area.cut_top(params.opponents > 0 ? gap / 2 : gap + 4);
  area.cut_bottom(tiny ? 3 : gap + 4);
  const float piles = has_room  ? layout.card_width * ui::kCardShape
                      : tiny    ? 46
                      : compact ? 62
                      : roomy   ? 124
                                : 80;
  Rect row = area.cut_bottom(piles, gap).at_most(640, 1e4);
  const float side = std::min(150.F, (row.w - 2 * row.h / ui::kCardShape - (tiny ? 16 : 36)) / 2);
  layout.score = row.cut_left(side).at_most(side, 72);
  layout.side_button = row.cut_right(side).at_most(side, kButtonHeight);
  place_piles(layout, row);
  layout.melds = area;
}

// Height is scarce, so the hand takes the whole width and the bar stands at the left.
void lay_out_landscape(TableLayout& layout, Rect area, const TableParams& params) {
  const bool low = area.h < 330;
  cut_hand(layout, area, low ? 50 : 62, params.most_cards);
  Rect bar = area.cut_left(kTouchSize, 6);
  for (Rect* button : {&layout.back, &layout.help, &layout.extras.front(), &layout.extras.back()})
    *button = bar.cut_top(kTouchSize, 3);
  Rect side = area.cut_right(std::clamp(area.w * 0.3F, 200.F, 250.F), 8);
  side.cut_bottom(2);
  layout.tools = side.cut_bottom(kTouchSize, 4);
  Rect row = side.cut_bottom(low ? kTouchSize : kButtonHeight, 4);
  layout.side_button = row.cut_left(76, 4);
  layout.main_button = row;
  layout.title = side.cut_top(low ? 20 : 28, 2);
  layout.score = side.cut_left(76, 4).at_most(76, 72);
  place_piles(layout, side.at_most(side.w, 100));
  layout.status = area.cut_bottom(low && !params.has_gauge ? 28 : 34);
  Rect top = area.cut_top(params.opponents > 0 ? (low ? 36 : 44) : 0, 2);
  seat_in_a_row(layout, top, params.opponents);
  layout.felt = area;
  layout.melds = area.inset(7, 7);
  if (low)
    layout.speech = {area.x, layout.melds.bottom(), area.w, layout.status.bottom() - layout.melds.bottom()};
}

// The opponents sit round the table: at its left, across it and at its right.
void lay_out_wide(TableLayout& layout, Rect area, const TableParams& params) {
  const float scale = std::clamp(area.h / 770, 0.75F, 1.35F);
  const Rect bar = area.cut_top(kTouchSize, 0);
  place_bar(layout, bar, params.extras);
  Rect buttons = area.cut_bottom(kButtonHeight, kGap).at_most(640, 1e4);
  layout.main_button = buttons.cut_right(220, kGap);
  layout.tools = buttons;
  const bool has_room = params.melds <= 8;
  cut_hand(layout, area, (has_room ? 116 : 96) * scale, params.most_cards, has_room);
  layout.largest_meld_card = has_room ? layout.card_width : 92;
  layout.status = area.cut_bottom(params.has_gauge ? 40 : 32, 2).at_most(760, 40);
  const float seat_height = 112 * scale;
  const bool has_sides = params.opponents > 1;
  const int across = params.opponents - (has_sides ? 2 : 0);
  if (across > 0) {
    layout.title.w = std::clamp(bar.w / 2 - across * 122 - 50, 1.F, 200.F);
    area = {area.x, bar.y, area.w, area.bottom() - bar.y};
  }
  const Rect top = area.cut_top(across > 0 ? seat_height : 6);
  const float side = has_sides ? 150 * scale : 30;
  const Rect left = area.cut_left(side, 4).at_most(side, seat_height);
  const Rect right = area.cut_right(side, 4).at_most(side, seat_height);
  if (has_sides) layout.seats.push_back(left);
  seat_in_a_row(layout, top.inset(3 * (kTouchSize + 4), 0), across);
  if (has_sides) layout.seats.push_back(right);
  const float overlap = across > 0 ? seat_height * 0.42F : 0;
  layout.felt = {area.x, area.y - overlap, area.w, area.h + overlap};
  area = area.inset(22, 0);
  area.cut_bottom(20);
  area.cut_top(across > 0 ? 4 : 20);
  const float piles = (has_room ? 244 : 190) * scale;
  Rect column = area.cut_left(piles, 16).at_most(1e4, piles * 0.66F + 72 + kTouchSize + 2 * kGap);
  layout.side_button = column.cut_bottom(kTouchSize, kGap);
  layout.score = column.cut_bottom(std::min(72.F, column.h * 0.36F), kGap);
  place_piles(layout, column);
  layout.melds = area;
}

}  // namespace

TableLayout lay_out_table(const TableParams& params) {
  TableLayout layout;
  const Rect area = ui::safe_area();
  if (ui::is_landscape()) {
    lay_out_landscape(layout, area, params);
  } else if (area.w > area.h && area.w > 860) {
    lay_out_wide(layout, area, params);
  } else {
    lay_out_portrait(layout, area, params);
  }
  return layout;
}

void draw_table_bar(App& app, const TableLayout& layout, std::string_view title) {
  if (ui::icon_button(layout.back, ui::Icon::Back, text::back())) app.close();
  if (ui::fits(layout.title, title, {})) ui::label(layout.title, title);
  ui::report({.role = ui::Role::Title, .box = layout.title, .label = title, .key = "title"});
  if (ui::icon_button(layout.help, ui::Icon::Help, text::help())) app.open(help(app, rami::kId));
}

void draw_felt(const TableLayout& layout) {
  const Rect table = layout.felt;
  const ui::CachedDraw cached(ui::hash_of("felt"), table);
  if (!cached.must_paint()) return;
  const float rail = table.h > 380 && table.w > 600 ? 11 : table.h > 220 ? 6 : 3;
  const float radius = rail * 4 + 6;
  ui::fill(table.moved(0, rail / 2).inset(-2, -1), ui::kHollow, radius + 2);
  ui::gradient(table, ui::rgb(0x8A5A33), ui::rgb(0x4A2B17), radius);
  const Rect cloth = table.inset(rail, rail);
  ui::gradient(cloth, ui::rgb(0x11604A), ui::rgb(0x0E4F3E), radius - rail);
  ui::glow(cloth.centered(cloth.w / 2, cloth.h / 2), ui::faded(ui::rgb(0x2A9A74), 0.42F));
  ui::outline(cloth, ui::faded(ui::kBlack, 0.25F), radius - rail, 2);
}

}  // namespace cartes::screens
