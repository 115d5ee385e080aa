// What JavaScript may call; platform/bridge.h is the other direction.
#include <emscripten/emscripten.h>

#include <array>
#include <cmath>
#include <memory>

#include "app/app.h"
#include "games/mise_a_sec/entry.h"
#include "games/rami/entry.h"
#include "platform/window.h"
#include "ui/control.h"
#include "ui/frame.h"

namespace {
// In the order of the home screen.
const std::array kGames{&cartes::screens::mise_a_sec_entry(), &cartes::screens::rami_entry()};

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
