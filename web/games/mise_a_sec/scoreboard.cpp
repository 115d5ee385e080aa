#include "games/mise_a_sec/scoreboard.h"

#include "games/mise_a_sec/parts.h"
#include "games/mise_a_sec/text/words.h"

namespace cartes::screens {
namespace {

constexpr float kNarrowestChip = 68;
constexpr float kChipGap = 4;
constexpr float kProgressHeight = 10;

float chip_height(float width) { return width > 700 && !ui::is_landscape() ? 60 : kTouchSize; }
int chip_rows(const sec::View& view, float width) {
  const auto rows_at = [&](float chip) {
    return rows_for(count_present(view),
                    std::max(3, static_cast<int>((width + kChipGap) / (chip + kChipGap))));
  };
  // On a short screen, a large table's chips drop their names rather than take another row.
  const int most_rows = ui::is_landscape() ? 1 : ui::safe_area().h < 700 ? 2 : 3;
  return std::clamp(most_rows, rows_at(kTouchSize), rows_at(kNarrowestChip));
}

bool draw_chip(Rect box, const sec::View& view, const sec::Link& link, int seat, const sec::Answer& moment) {
  const Player& player = link.players()[seat];
  const Presence presence = link.presence(seat);
  const bool water = on_water_break(view, seat);
  const int score = view.seats[seat].score;
  const std::string name = seat_words(view, link, seat, moment);
  const ui::ScopedId scope(seat);
  const ui::Touch touch = ui::control({.box = box, .label = name, .key = "chip", .in_row = true});
  const ui::ScopedTransform transformed(ui::press_transform(box, touch));
  ui::fill(box, is_playing(view, seat) ? ui::kRaised : ui::kHollow, 12);
  if (seat == moment.player) ui::outline(box, ui::kGold, 12);
  Rect inside = box.inset(3, 2);
  const float scale = box.h / kTouchSize;
  const std::string face = seat == moment.dealer ? "🎩" : player.emoji;
  const std::string figures = (water && score == 0 ? "" : text::number(score)) + (water ? "💧" : "") +
                              std::string(presence_sign(presence));
  const Rect line = inside.cut_bottom(17 * scale);
  const ui::TextStyle style{.size = 13 * scale};
  const bool has_name = box.w >= kNarrowestChip - 1;
  const std::string below = has_name ? text::isolated(player.name) : figures;
  if (ui::fits(line, below, style)) ui::label(line, below, style);
  ui::label(inside, has_name ? face + "\u00A0" + figures : face, {.size = 17 * scale});
  return touch.tapped;
}

}  // namespace

std::string seat_words(const sec::View& view, const sec::Link& link, int seat, const sec::Answer& moment) {
  return with_presence(
      text::score_of(link.players()[seat].name, text::stake_words(view.seats[seat].score, view.options.sober),
                     seat == moment.dealer, on_water_break(view, seat)),
      link.presence(seat));
}

float scoreboard_height(const sec::View& view, float width) {
  return kProgressHeight + chip_rows(view, width) * (chip_height(width) + kChipGap) - kChipGap;
}

std::optional<int> draw_scoreboard(Rect area, const sec::View& view, const sec::Link& link,
                                   const sec::Answer& moment) {
  const int rounds = static_cast<int>(view.options.rounds.size());
  const Rect bars = area.cut_top(4, kProgressHeight - 4).at_most(rounds * 42.F, 4);
  for (int round = 0; round < rounds; ++round) {
    ui::fill(bars.column(round, rounds, 6),
             round <= moment.round ? color_of(view.options.rounds[round]) : ui::faded(ui::kWhite, 0.2F), 2);
  }
  const int count = count_present(view);
  const int columns = rows_for(count, chip_rows(view, area.w));
  area = area.at_most(columns * chip_height(area.w) * 2.5F, area.h);
  std::optional<int> tapped;
  for (int seat = 0, place = 0; seat < std::ssize(view.seats); ++seat) {
    if (!view.seats[seat].has_left &&
        draw_chip(grid_cell(area, place++, count, columns, kChipGap), view, link, seat, moment))
      tapped = seat;
  }
  return tapped;
}

}  // namespace cartes::screens
