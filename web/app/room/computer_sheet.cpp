#include "app/room/stay.h"
#include "text/levels.h"

namespace cartes::screens::rooms {
namespace {

class ComputerSheet : public Screen {
 public:
  ComputerSheet(App& owner, StayPtr stay) : Screen(owner, {.is_sheet = true}), stay_(std::move(stay)) {}

  void draw() override {
    const int rows = ui::is_landscape() ? 2 : 4;
    const int columns = 4 / rows;
    const Sheet sheet(app, text::computer_title(), rows * 68.F);
    for (int index = 0; index < std::ssize(rami::kOfferedLevels); ++index) {
      const rami::Level level = rami::kOfferedLevels.at(index);
      const std::string note = text::level_note(level);
      if (!ui::button(sheet.body.row(index / columns, rows, kGap).column(index % columns, columns, kGap),
                      text::as_label(text::level_name(level)), {.detail = note}))
        continue;
      stay_->ask({.kind = room::Request::Kind::Add, .level = level});
      app.close();
    }
  }

 private:
  StayPtr stay_;
};

}  // namespace

ScreenPtr computer_sheet(App& app, StayPtr stay) {
  return std::make_unique<ComputerSheet>(app, std::move(stay));
}

}  // namespace cartes::screens::rooms
