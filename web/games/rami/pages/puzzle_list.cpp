#include "cards/lists.h"
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"
#include "rami/puzzles/puzzles.h"

namespace cartes::screens::pages {
namespace {

constexpr int kColumns = 5;

void draw_heading(ui::List& list, int level) {
  const rami::Difficulty& difficulty = rami::kDifficulties.at(level);
  list.section(text::puzzle_level(level + 1));
  list.paragraph(text::puzzle_difficulty(difficulty.swaps, difficulty.extensions, difficulty.melds),
                 {.size = 15, .color = ui::kMuted, .align = ui::Align::Left});
}

class PuzzleList : public Screen {
 public:
  explicit PuzzleList(App& owner) : Screen(owner, {}) {}

  void draw() override {
    const rami::Record& record = record_of(app);
    Rect body = begin_page(app, text::puzzles_title(), rami::kId);
    const int next = next_puzzle(record);
    if (ui::main_button(cut_actions(body, kButtonHeight), text::puzzle_title(next + 1)))
      app.replace(puzzle(app, next));
    ui::List list(body, text::puzzles_title());
    list.paragraph(text::puzzle_goal());
    Rect row;
    for (int number = 0; number < rami::kPuzzleCount; ++number) {
      if (number % rami::kPuzzlesPerDifficulty == 0) draw_heading(list, number / rami::kPuzzlesPerDifficulty);
      if (number % kColumns == 0) row = list.next(48, 6);
      draw_cell(row.column(number % kColumns, kColumns, 6), number, contains(record.solved, number));
    }
  }

  std::vector<text::Topic> help_topics() const override { return text::rami_rules({.clock = 0}); }

 private:
  void draw_cell(Rect box, int number, bool is_solved) {
    const bool is_hinted = is_solved && contains(record_of(app).hinted, number);
    const std::string name = (is_hinted   ? text::puzzle_hinted
                              : is_solved ? text::puzzle_solved
                                          : text::puzzle_title)(number + 1);
    if (ui::button(box, text::number(number + 1), {.name = name})) app.replace(puzzle(app, number));
    if (!is_solved) return;
    ui::outline(box, is_hinted ? ui::kWater : ui::kSuccess, ui::kRadius);
    if (is_hinted) return ui::emoji(Rect::around({box.right() - 8, box.y + 8}, 20, 20), "💡");
    ui::disc({box.right() - 8, box.y + 8}, 8, ui::kSuccess);
    ui::draw_icon(ui::Icon::Check, Rect::around({box.right() - 8, box.y + 8}, 11, 11), ui::kOnGold);
  }
};

}  // namespace

ScreenPtr puzzle_list(App& app) { return std::make_unique<PuzzleList>(app); }

}  // namespace cartes::screens::pages
