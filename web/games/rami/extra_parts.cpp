// The ways into Rami's extra parts: the tutorial, marlene/ and pages/.
#include "app/extra_part.h"
#include "games/rami/marlene/entry.h"
#include "games/rami/pages/screens.h"

namespace cartes::screens {
namespace {

const RamiPages& rami_pages() {
  // A direct call would bring their code into the game's own part, and fail the build.
  static decltype(&rami_pages_entry) volatile entry = rami_pages_entry;
  return entry();
}

}  // namespace

ScreenPtr rami_tutorial(App& app) {
  static decltype(&rami_tutorial_entry) volatile entry = rami_tutorial_entry;
  return once_loaded(app, "rami_tutorial", [&app] { return entry(app); });
}

const RamiMarlene* rami_marlene() {
  static decltype(&rami_marlene_entry) volatile entry = rami_marlene_entry;
  return ExtraPart(kRamiMarlenePart).is_ready() ? &entry() : nullptr;
}

ScreenPtr rami_review(App& app, const rami::Link& link) {
  return once_loaded(app, kRamiMarlenePart, [&app, &link] { return rami_marlene()->review(app, link); });
}

ScreenPtr rami_page(App& app, RamiPage page) {
  return once_loaded(app, kRamiPagesPart, [&app, page] { return rami_pages().page(app, page); });
}

ScreenPtr rami_result(App& app, SessionPtr session) {
  return once_loaded(app, kRamiPagesPart,
                     [&app, session = std::move(session)] { return rami_pages().result(app, session); });
}

ScreenPtr rami_log_sheet(App& app, const rami::Link& link) {
  return once_loaded(app, kRamiPagesPart, [&app, &link] { return rami_pages().log_sheet(app, link); });
}

ScreenPtr rami_score_sheet(App& app, const rami::Link& link) {
  return once_loaded(app, kRamiPagesPart, [&app, &link] { return rami_pages().score_sheet(app, link); });
}

void draw_rami_rules_choice(App& app, ui::List& list, const SessionPtr& session) {
  static ExtraPart part(kRamiPagesPart);
  if (part.is_ready() || part.await(list.next(160))) rami_pages().draw_rules_choice(app, list, session);
}

ScreenPtr rami_lesson(App& app, rami::Lesson lesson) {
  return once_loaded(app, kRamiPagesPart, [&app, lesson] { return rami_pages().lesson(app, lesson); });
}

ScreenPtr rami_linked_rules(App& app, std::string rules, std::string name) {
  return once_loaded(app, kRamiPagesPart, [&app, rules = std::move(rules), name = std::move(name)] {
    return rami_pages().linked_rules(app, rules, name);
  });
}

bool reopen_puzzle(App& app, std::string_view details) {
  if (!details.starts_with(kPuzzlePlace)) return false;
  app.open(rami_door(app));
  app.open(once_loaded(app, kRamiPagesPart, [&app, rest = std::string(details.substr(kPuzzlePlace.size()))] {
    return rami_pages().reopened_puzzle(app, rest);
  }));
  return true;
}

}  // namespace cartes::screens
