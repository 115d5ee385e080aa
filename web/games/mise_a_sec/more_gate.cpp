// Opens the screens of more/, once their code has come.
#include "app/extra_part.h"
#include "games/mise_a_sec/more/screens.h"

namespace cartes::screens {
namespace {

const MoreScreens& more_screens() {
  // A direct call would bring their code into the game's own part, and fail the build.
  static decltype(&mise_a_sec_more_entry) volatile entry = mise_a_sec_more_entry;
  return entry();
}

}  // namespace

ScreenPtr sec_options(App& app, const SessionPtr& session) {
  return once_loaded(app, kSecMorePart, [&app, session] { return more_screens().options(app, session); });
}

ScreenPtr sec_recap(App& app, SessionPtr session) {
  return once_loaded(app, kSecMorePart,
                     [&app, session = std::move(session)] { return more_screens().recap(app, session); });
}

ScreenPtr sec_dares(App& app, const SessionPtr& session) {
  return once_loaded(app, kSecMorePart, [&app, session] { return more_screens().dares(app, session); });
}

ScreenPtr sec_pause(App& app, sec::Link& link) {
  return once_loaded(app, kSecMorePart, [&app, &link] { return more_screens().pause(app, link); });
}

ScreenPtr sec_cards_sheet(App& app, const sec::Link& link, int seat) {
  return once_loaded(app, kSecMorePart,
                     [&app, &link, seat] { return more_screens().cards(app, link, seat); });
}

ScreenPtr sec_deck_sheet(App& app, const sec::Link& link) {
  return once_loaded(app, kSecMorePart, [&app, &link] { return more_screens().deck(app, link); });
}

}  // namespace cartes::screens
