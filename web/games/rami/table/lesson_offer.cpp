#include "games/rami/table/lesson_offer.h"

#include "cards/lists.h"
#include "games/rami/screens.h"
#include "games/rami/table/advice_panel.h"

namespace cartes::screens {

void LessonOffer::update(const rami::View& view) {
  turn_ = view.turn;
  if (turn_ != offered_in_) due_ = lesson_due(view, app_.settings().lessons_seen);
}

void LessonOffer::draw(TableLayout& layout, int melds) {
  if (!due_ || layout.melds.h < kRowOfMelds + kTouchSize) return;
  // A lesson is not worth hiding a meld, or making them all much smaller.
  TableLayout smaller = layout;
  cut_under_melds(smaller, kTouchSize);
  const MeldGrid grid = grid_for(melds, smaller.melds, layout.largest_meld_card);
  if (grid.height > smaller.melds.h ||
      grid.card_width < 0.9F * grid_for(melds, layout.melds, layout.largest_meld_card).card_width)
    return;
  const rami::Lesson lesson = *due_;
  offered_in_ = turn_;
  std::vector<std::string>& seen = app_.settings().lessons_seen;
  if (!contains(seen, name_of(lesson))) seen.emplace_back(name_of(lesson));
  Rect row = cut_under_melds(layout, kTouchSize).at_most(420, kTouchSize);
  const Rect cross = row.cut_right(kTouchSize, 4);
  const bool is_wanted = ui::button(row, text::lesson_offer(text::lesson_title(static_cast<int>(lesson))),
                                    {.size = 14, .face = kMarlene});
  if (ui::icon_button(cross, ui::Icon::Close, text::lesson_declined()) || is_wanted) {
    due_.reset();
    ui::guard_against_double_tap();
  }
  if (is_wanted) app_.open(rami_lesson(app_, lesson));
}

}  // namespace cartes::screens
