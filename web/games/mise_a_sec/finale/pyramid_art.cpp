#include "games/mise_a_sec/finale/pyramid_art.h"

#include <cmath>

namespace cartes::screens {
namespace {

constexpr float kRowLabelWidth = 26;

void draw_duellist(Rect box, const Player& player, bool is_marked) {
  const Rect name = box.cut_bottom(std::clamp(box.h * 0.24F, 18.F, 34.F));
  const float radius = std::min(box.w, box.h) / 2 - 3;
  if (is_marked) ui::glow(box.centered(radius * 1.7F, radius * 1.7F), ui::faded(ui::kGold, 0.45F));
  ui::disc(box.center(), radius, ui::kNight.sheet);
  ui::ring(box.center(), radius, 1, is_marked ? ui::kGold : ui::faded(ui::kWhite, 0.3F),
           is_marked ? 3 : 1.5F);
  ui::emoji(box.centered(radius * 1.6F, radius * 1.6F), player.emoji);
  const ui::TextStyle style{.size = std::floor(name.h * 0.72F)};
  if (ui::fits(name, text::isolated(player.name), style)) ui::label(name, text::isolated(player.name), style);
}

}  // namespace

void draw_pyramid(Rect area, const Cards& turned, const Suspense& suspense) {
  constexpr float kColumnStep = 1.1F;
  constexpr float kTightestRows = 0.62F;
  const int latest = static_cast<int>(turned.size()) - 1;
  // In a low area the rows overlap, rather than shrink.
  const float width = std::floor(std::min({(area.w - 2 * kRowLabelWidth) / (sec::kPyramidRows * kColumnStep),
                                           area.h / ui::kCardShape / (1.1F + 3 * kTightestRows), 110.F}));
  const float height = width * ui::kCardShape;
  const float row_step = std::min(height * 1.05F, (area.h - height * 1.1F) / 3);
  const auto box_of = [&](int card) {
    const int row = sec::row_of(card);
    int place = 0;
    while (place < card && sec::row_of(card - place - 1) == row) ++place;
    const float across = place - (sec::kPyramidRows - row) / 2.F;
    return ui::card_box(area.center() + ImVec2(across * width * kColumnStep, (2.5F - row) * row_step), width);
  };
  for (int card = sec::kPyramidSize - 1; card >= 0; --card) {
    const Rect box = box_of(card);
    if (card == 0 || sec::row_of(card - 1) != sec::row_of(card)) {
      const bool is_current = sec::row_of(card) == sec::row_of(latest);
      const ImVec2 middle{box.x - kRowLabelWidth / 2 - 3, box.y + std::min(row_step, height) / 2};
      ui::disc(middle, 11, is_current ? ui::kGold : ui::kRaised);
      ui::glyph(middle, text::number(sec::row_of(card)),
                {.size = 15, .color = is_current ? ui::kOnGold : ui::kText, .title = true});
    }
    if (card > latest) ui::draw_card_back(box);
    if (card >= latest) continue;
    ui::draw_card(box, turned[card]);
    ui::fill(box, ui::faded(ui::kNight.bottom, 0.35F), box.w * 0.09F);
  }
  const Rect box = box_of(latest);
  const float raised = suspense.shown();
  ui::glow(box.centered(box.w * 1.3F, box.h * 1.1F), ui::faded(ui::kGold, 0.6F * raised));
  if (suspense.is_settled()) {
    ui::outline(box.inset(-3, -3), ui::faded(ui::kGold, raised), box.w * 0.1F + 3, 3);
    ui::report_image(box, text::pyramid_picture(latest + 1, text::card_name(turned.back())));
  }
  suspense.draw(box, turned.back());
}

Rect place_in_hand(Rect row, int place) {
  constexpr float kStep = 1.08F;
  const float width =
      std::floor(std::min(row.h / ui::kCardShape, row.w / (1 + (sec::kHandSize - 1) * kStep)));
  return ui::card_box(row.center() + ImVec2((place - (sec::kHandSize - 1) / 2.F) * width * kStep, 0), width);
}

void draw_open_hand(Rect box, const sec::Link& link, int seat) {
  const Player& player = link.players()[seat];
  const Cards& cards = link.view().seats[seat].cards;
  const std::string holder = seat == own_seat(link) ? text::own_hand() : name_of_seat(link, seat);
  ui::report_image(box, text::hand_is(holder, text::card_names(cards)));
  ui::fill(box, seat == own_seat(link) ? ui::kRaised : ui::kPanel, 12);
  box = box.inset(6, 4);
  ui::label(box.cut_top(text_size(20), 1), text::face_and_name(player.emoji, holder),
            {.size = text_size(15)});
  for (int place = 0; place < std::ssize(cards); ++place)
    ui::draw_hand_card(place_in_hand(box, place), cards[place]);
}

void draw_open_hands(Rect area, const sec::Link& link) {
  const int own = own_seat(link);
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(link.view().seats); ++seat) {
    if (is_playing(link.view(), seat) && seat != own) seats.push_back(seat);
  }
  const int count = static_cast<int>(seats.size());
  if (ui::is_television()) {
    for (int index = 0; index < count; ++index)
      draw_open_hand(grid_cell(area, index, count, count > 6 ? 3 : count > 2 ? 2 : 1, 5), link, seats[index]);
    return;
  }
  const auto height_at = [](float width) { return std::min(width, 400.F) * 0.33F + 28; };
  ui::List list(area.at_most(560, 1e4), text::memorise());
  if (own != kNoSeat && is_playing(link.view(), own))
    draw_open_hand(list.next(area.cut_top(height_at(list.width()), kGap).h), link, own);
  // One column, if that gives larger cards without scrolling.
  const float single =
      std::min(height_at(list.width() * (own == kNoSeat ? 1 : 0.75F)), area.h / std::max(1, count) - 6);
  const int columns = single > height_at(list.width() / 2) ? 1 : 2;
  const float height = columns == 1 ? single
                                    : std::clamp(area.h / std::max(1, rows_for(count, 2)) - 6, 58.F,
                                                 std::max(58.F, height_at(list.width() / 2)));
  const Rect grid = list.next(rows_for(count, columns) * (height + 6) - 6);
  for (int index = 0; index < count; ++index)
    draw_open_hand(grid_cell(grid, index, count, columns, 6), link, seats[index]);
}

Rect draw_duel(Rect area, const sec::Link& link, const sec::Claim& claim, int marked, float arrived) {
  const float side = std::min(area.w * 0.27F, area.h * 1.3F);
  for (const int seat : {claim.claimant, claim.target}) {
    const bool is_left = seat == claim.claimant;
    const Rect box = is_left ? area.cut_left(side, 4) : area.cut_right(side, 4);
    const ui::ScopedTransform transformed(
        {.offset = {(is_left ? -side : side) * (1 - arrived), 0}, .opacity = arrived});
    draw_duellist(box.at_most(side, side * 1.3F), link.players()[seat], seat == marked);
  }
  return area;
}

}  // namespace cartes::screens
