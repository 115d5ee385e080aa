#include "app/game_tile.h"

namespace cartes::screens {
namespace {

class TutorialMenu : public Screen {
 public:
  explicit TutorialMenu(App& owner) : Screen(owner, {.is_sheet = true}) {}

  void draw() override {
    const int count = static_cast<int>(app.code().games().size());
    const Sheet sheet(app, text::tutorials_title(), count * 112.F - 12);
    for (int index = 0; index < count; ++index) {
      const TileLook& game = app.code().games()[index].tile;
      if (game_tile(sheet.body.row(index, count, 12), game, game.tutorial_length())) {
        app.close();
        app.open_when_loaded(game.id, &GameEntry::tutorial);
      }
    }
  }
};

}  // namespace

ScreenPtr tutorial_menu(App& app) { return std::make_unique<TutorialMenu>(app); }

}  // namespace cartes::screens
