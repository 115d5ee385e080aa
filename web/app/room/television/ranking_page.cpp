#include "app/room/television/screens.h"

namespace cartes::screens::rooms {
namespace {

void draw_wide_row(Rect box, const RecapRow& row) {
  ui::report({.role = ui::Role::Text, .box = box, .label = in_words(row)});
  ui::fill(box, row.rank == 1 ? ui::kRaised : ui::kPanel, 10);
  const float size = std::clamp(std::min(box.h * 0.5F, box.w / 18), 21.F, 34.F);
  box = box.inset(10, 1);
  ui::label(box.cut_left(size * 1.2F, 4), text::number(row.rank), {.size = size * 0.9F, .color = ui::kMuted});
  ui::emoji(box.cut_left(size * 1.5F, 8), row.emoji, row.rank == 1 ? ui::Mood::Happy : ui::Mood::Calm);
  ui::label(box.cut_right(size * 5.8F, 6), row.value,
            {.size = size,
             .color = row.rank == 1 ? ui::kGold : ui::kText,
             .align = ui::Align::Right,
             .title = true});
  const ui::TextStyle note{.size = 18, .color = ui::kGold, .align = ui::Align::Left};
  if (box.h >= 56 && !row.note.empty() && ui::text_width(row.note, note) <= box.w) {
    box = box.at_most(box.w, 70);
    ui::label(box.cut_bottom(25), row.note, note);
  }
  ui::label(box, text::isolated(row.name), {.size = size, .align = ui::Align::Left});
}

}  // namespace

void draw_television_ranking(Rect area, const Ranking& ranking, double since) {
  const int count = static_cast<int>(ranking.rows.size());
  const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(since, 0.45))));
  const int lines = static_cast<int>(ranking.story.size());
  const int columns = lines == 0 && count > kTelevisionRows / 2 ? 2 : 1;
  const Rect side = area.cut_right(lines > 0      ? area.w * 0.52F
                                   : columns == 1 ? area.w * 0.32F
                                                  : 0,
                                   columns == 1 ? 16 : 0);
  const int rows = std::max(4, (count + columns - 1) / columns);
  for (int place = 0; place < count; ++place) {
    draw_wide_row(area.column(place / rows, columns, 16).row(place % rows, rows, count > 8 ? 3 : 6),
                  ranking.rows[place]);
  }
  for (int line = 0; line < lines; ++line)
    draw_story_line(side.row(line, std::max(3, lines), 6), ranking.story[line], 21);
  if (lines > 0 || columns > 1) return;
  if (ranking.has_podium || (count > 1 && ranking.rows[1].rank == 1))
    return draw_leaders(side.at_most(side.w, 240), ranking, since);
  ui::glow(side.centered(200, 200), ui::faded(ui::kGold, 0.24F));
  ui::emoji(side.centered(200, 200), ranking.rows.front().emoji, ui::Mood::Happy);
}

}  // namespace cartes::screens::rooms
