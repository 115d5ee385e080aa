#pragma once

#include <functional>
#include <string>

#include "app/screen.h"
#include "app/tile_look.h"
#include "text/words.h"

// The screens that the games share, each in the file of its name.
namespace cartes::screens {

using Callback = std::function<void()>;

ScreenPtr home(App& app);
ScreenPtr other_tab(App& app);
// The only way into the settings' part of the wasm: see App::open_settings.
ScreenPtr settings_entry(App& app);
ScreenPtr help(App& app, GameId game);
ScreenPtr tutorial_menu(App& app);
ScreenPtr tutorial_end(App& app, GameId game);
// For a browser that cannot share: shows the picture, and says whether the text was copied.
ScreenPtr share_sheet(App& app, bool copied);

// A message with one or two answers. An answer closes the sheet, then runs its callback.
struct Dialog {
  std::string title;
  std::string body;
  std::string accept = text::understood();
  Callback on_accept;
  std::string decline;
  Callback on_decline;
  bool destroys = false;
  // If set, the sheet closes unanswered once this is true.
  std::function<bool()> is_outdated;
};

ScreenPtr dialog(App& app, Dialog content);

}  // namespace cartes::screens
