// What JavaScript may call; platform/bridge.h is the other direction.
#include <emscripten/emscripten.h>

#include <array>
#include <cmath>
#include <memory>

#include "app/app.h"
#include "games/list.h"
#include "platform/window.h"
#include "tiles.h"
#include "ui/control.h"
#include "ui/frame.h"

namespace cartes::screens {
#define CARTES_DECLARE_ENTRY(folder) const GameEntry& folder##_entry();
CARTES_GAMES(CARTES_DECLARE_ENTRY)
}  // namespace cartes::screens

namespace {
#define CARTES_LIST_GAME(folder) \
  cartes::screens::ListedGame{cartes::screens::games::folder::kTile, cartes::screens::folder##_entry},
constexpr std::array kGames{CARTES_GAMES(CARTES_LIST_GAME)};

std::unique_ptr<cartes::screens::App> app;
}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool cartes_start() { return cartes::platform::open_window(); }

// Returns the milliseconds until the next pass is needed, or -1.
EMSCRIPTEN_KEEPALIVE double cartes_pass(double milliseconds, bool paint) {
  cartes::ui::begin_frame(milliseconds / 1000);
  if (!app) app = std::make_unique<cartes::screens::App>(kGames);
  const bool showable = app->draw();
  const double wait = cartes::ui::end_frame(paint && showable);
  return wait < 0 ? -1 : std::ceil(wait * 1000);
}

EMSCRIPTEN_KEEPALIVE bool cartes_work() { return app->work(); }

EMSCRIPTEN_KEEPALIVE void cartes_pointer(cartes::platform::Pointer phase, float x, float y) {
  cartes::platform::push_pointer(phase, x, y);
}

EMSCRIPTEN_KEEPALIVE void cartes_signal(cartes::platform::Signal signal, ImGuiID id) {
  cartes::ui::receive(signal, id);
}
}
