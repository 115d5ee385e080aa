#include "cards/lists.h"
#include "games/rami/screens.h"
#include "rami/puzzles/riddles.h"
#include "text/rami_words.h"

namespace cartes::screens {
namespace {

constexpr int kColumns = 5;

void draw_heading(ui::List& list, int level) {
  const rami::Grade& grade = rami::kGrades.at(level);
  list.section(text::riddle_level(level + 1));
  list.paragraph(text::riddle_grade(grade.swaps, grade.extensions, grade.melds),
                 {.size = 15, .color = ui::kMuted, .align = ui::Align::Left});
}

class RiddleList : public Screen {
 public:
  explicit RiddleList(App& owner) : Screen(owner, {}) {}

  void draw() override {
    const Record& record = app.lobby().record();
    Rect body = begin_page(app, text::riddles_title(), GameKind::Rami);
    const int next = next_riddle(record);
    if (ui::main_button(cut_actions(body, kButtonHeight), text::riddle_title(next + 1)))
      app.open(rami_riddle(app, next));
    ui::List list(body, text::riddles_title());
    list.paragraph(text::riddle_goal());
    Rect row;
    for (int number = 0; number < rami::kRiddleCount; ++number) {
      if (number % rami::kRiddlesAGrade == 0) draw_heading(list, number / rami::kRiddlesAGrade);
      if (number % kColumns == 0) row = list.next(48, 6);
      draw_cell(row.column(number % kColumns, kColumns, 6), number, contains(record.solved, number));
    }
  }

  std::vector<text::Topic> help_topics() const override { return text::rami_rules({.clock = 0}); }

 private:
  void draw_cell(Rect box, int number, bool is_solved) {
    const std::string name = (is_solved ? text::riddle_solved : text::riddle_title)(number + 1);
    if (ui::button(box, text::number(number + 1), {.name = name})) app.open(rami_riddle(app, number));
    if (!is_solved) return;
    ui::outline(box, ui::kRight, ui::kRadius);
    ui::disc({box.right() - 8, box.y + 8}, 8, ui::kRight);
    ui::draw_icon(ui::Icon::Check, Rect::around({box.right() - 8, box.y + 8}, 11, 11), ui::kOnGold);
  }
};

}  // namespace

ScreenPtr rami_riddle_list(App& app) { return std::make_unique<RiddleList>(app); }

}  // namespace cartes::screens
