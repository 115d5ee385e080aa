#pragma once

#include "games/mise_a_sec/screens.h"

// The screens that the first card does not need. This folder is an extra part of the wasm: from outside it,
// open them through the functions of ../screens.h.
namespace cartes::screens {

namespace more {
ScreenPtr options_page(App& app, SessionPtr session);
ScreenPtr dare_list(App& app, SessionPtr session);
ScreenPtr video_sheet(App& app, Callback on_watched);
ScreenPtr pause_sheet(App& app, sec::Link& link);
ScreenPtr cards_sheet(App& app, const sec::Link& link, int seat);
ScreenPtr deck_sheet(App& app, const sec::Link& link);
ScreenPtr dares_page(App& app, SessionPtr session);
ScreenPtr recap_page(App& app, SessionPtr session);
}  // namespace more

struct MoreScreens {
  decltype(&more::options_page) options;
  decltype(&more::pause_sheet) pause;
  decltype(&more::cards_sheet) cards;
  decltype(&more::deck_sheet) deck;
  decltype(&more::dares_page) dares;
  decltype(&more::recap_page) recap;
};

const MoreScreens& mise_a_sec_more_entry();

void draw_middle_switch(App& app, ui::List& list);

}  // namespace cartes::screens
