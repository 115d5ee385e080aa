#include "games/rami/pages/screens.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

ScreenPtr open_page(App& app, RamiPage page) {
  switch (page) {
    case RamiPage::Setup: return pages::setup(app);
    case RamiPage::Daily: return pages::daily(app, platform::device::day());
    case RamiPage::NextPuzzle: return pages::puzzle(app, next_puzzle(record_of(app)));
    case RamiPage::Record: return pages::record(app);
    case RamiPage::Lessons: break;
  }
  return pages::lesson_list(app);
}

ScreenPtr open_result(App& app, SessionPtr session) {
  const Day day = session->table().keeps_record ? session->table().day : 0;
  if (daily_result(record_of(app), day) == nullptr) return pages::recap(app, std::move(session));
  return pages::daily(app, day, std::move(session));
}

}  // namespace

const RamiPages& rami_pages_entry() {
  static constexpr RamiPages kPages{
      open_page,     open_result,         pages::log_sheet,      pages::score_sheet, pages::draw_rules_choice,
      pages::lesson, pages::linked_rules, pages::reopened_puzzle};
  return kPages;
}

}  // namespace cartes::screens
