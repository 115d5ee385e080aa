#include "screens/game_tile.h"

namespace cartes::screens {
namespace {

class TutorialMenu : public Screen {
 public:
  explicit TutorialMenu(App& owner) : Screen(owner, {.is_sheet = true}) {}

  void draw() override {
    const Sheet sheet(app, "Apprendre en jouant", 212);
    if (game_tile(sheet.body.row(0, 2, 12), GameKind::Sec, "En 1 minute")) app.replace(sec_tour(app));
    if (game_tile(sheet.body.row(1, 2, 12), GameKind::Rami, "En 3 minutes")) app.replace(rami_tutorial(app));
  }
};

}  // namespace

ScreenPtr tutorial_menu(App& app) { return std::make_unique<TutorialMenu>(app); }

}  // namespace cartes::screens
