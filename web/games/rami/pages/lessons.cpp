#include "games/rami/pages/screens.h"

namespace cartes::screens::pages {
namespace {

class LessonList : public Screen {
 public:
  explicit LessonList(App& owner) : Screen(owner, {}) {}

  void draw() override {
    ui::List list(begin_page(app, text::lessons_title(), rami::kId), text::lessons_title());
    if (!ui::is_landscape()) ui::emoji(list.next(104).centered(96, 96), kMarlene, ui::Mood::Happy);
    if (ui::link_row(list.next(66), text::lesson_basics(), text::rami_tutorial_length()))
      app.open(rami_tutorial(app));
    for (const rami::Lesson each : rami::kLessons) {
      const int index = static_cast<int>(each);
      if (ui::link_row(list.next(66), text::lesson_title(index), text::lesson_summary(index)))
        app.open(lesson(app, each));
    }
  }
};

}  // namespace

ScreenPtr lesson_list(App& app) { return std::make_unique<LessonList>(app); }

ScreenPtr lesson(App& app, rami::Lesson lesson) { return rami_chapters(app, {text::lesson_chapter(lesson)}); }

}  // namespace cartes::screens::pages
