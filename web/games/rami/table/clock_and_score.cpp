#include "games/rami/table/clock_and_score.h"

#include "games/rami/text/words.h"

namespace cartes::screens {

void draw_clock(Rect box, int milliseconds, const rami::Rules& rules) {
  const int seconds = whole_seconds(milliseconds);
  const bool urgent = seconds <= kWarningSeconds;
  ui::disc(box.center(), 21, urgent ? ui::kCardRed : ui::kHollow);
  ui::ring(box.center(), 19.5F, seconds * 1000.F / turn_ms(rules), urgent ? ui::kWhite : ui::kGold, 3);
  ui::glyph(box.center(), text::number(seconds), {.size = urgent ? 21.F : 17.F, .title = urgent});
  ui::report({.role = ui::Role::Image, .box = box, .label = text::clock_shows(seconds), .key = "clock"});
}

bool draw_score(Rect box, const rami::View& view) {
  const bool is_seated = view.seat != kNoSeat;
  const int points = rami::points(view.hand, view.rules);
  const std::string reading = is_seated ? text::points_in_hand(points) : "";
  const ui::Touch touch =
      ui::control({.box = box, .label = text::score_sheet(), .hint = reading, .shortcut = 'S'});
  const ui::ScopedTransform transformed(ui::press_transform(box, touch));
  ui::fill(box, ui::kHollow, 12);
  Rect inside = box.inset(4, 3);
  const auto note = [](Rect line, std::string_view words, ui::Color color) {
    const ui::TextStyle style{.size = 12, .color = color};
    if (ui::fits(line, words, style)) ui::label(line, words, style);
  };
  if (!is_seated) {
    ui::label(inside, text::sheet_title(), {.size = 15});
    return touch.tapped;
  }
  if (box.h > 56) note(inside.cut_bottom(16), text::total_link(view.sheet.total(view.seat)), ui::kGold);
  note(inside.cut_top(15), text::in_hand_label(), ui::kMuted);
  ui::label(inside, text::number(points), {.size = 21, .title = true});
  return touch.tapped;
}

}  // namespace cartes::screens
