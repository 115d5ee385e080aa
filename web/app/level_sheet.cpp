#include "app/level_sheet.h"

#include "text/levels.h"

namespace cartes::screens {
namespace {

class LevelSheet : public Screen {
 public:
  LevelSheet(App& owner, std::string_view title, std::vector<LevelChoice> choices,
             std::function<bool(std::optional<Level>)> choose)
      : Screen(owner, {.is_sheet = true}),
        title_(title),
        choices_(std::move(choices)),
        choose_(std::move(choose)) {}

  void draw() override {
    const int columns = ui::is_landscape() ? 2 : 1;
    const int rows = (static_cast<int>(choices_.size()) + columns - 1) / columns;
    const Sheet sheet(app, title_, rows * 68.F);
    for (int index = 0; index < std::ssize(choices_); ++index) {
      const auto& [level, words, face, is_current] = choices_[index];
      const std::string note = level ? text::level_note(*level) : text::human_note();
      if (ui::button(sheet.body.row(index / columns, rows, kGap).column(index % columns, columns, kGap),
                     words,
                     {.look = is_current ? ui::Look::Gold : ui::Look::Plain, .detail = note, .face = face}) &&
          choose_(level))
        app.close();
    }
  }

 private:
  std::string title_;
  std::vector<LevelChoice> choices_;
  std::function<bool(std::optional<Level>)> choose_;
};

}  // namespace

ScreenPtr level_sheet(App& app, std::string_view title, std::vector<LevelChoice> choices,
                      std::function<bool(std::optional<Level>)> choose) {
  return std::make_unique<LevelSheet>(app, title, std::move(choices), std::move(choose));
}

}  // namespace cartes::screens
