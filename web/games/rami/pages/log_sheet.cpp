#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens::pages {
namespace {

class RamiLogSheet : public Screen {
 public:
  RamiLogSheet(App& owner, const rami::Link& link)
      : Screen(owner, {.is_sheet = true}), turns_(text::turn_log(link.view().history, link.players(), 8)) {
    if (turns_.empty()) turns_.emplace_back(text::nobody_played());
  }

  void draw() override {
    const ui::TextStyle style{.size = 16, .align = ui::Align::Left};
    float height = 0;
    for (const std::string& turn : turns_)
      height += ui::text_height(turn, style, Sheet::content_width()) + 10;
    const Sheet sheet(app, text::last_turns(), height);
    ui::List list(sheet.body, text::last_turns_order());
    for (const std::string& turn : turns_) list.paragraph(turn, style);
  }

 private:
  std::vector<std::string> turns_;
};

}  // namespace

ScreenPtr log_sheet(App& app, const rami::Link& link) { return std::make_unique<RamiLogSheet>(app, link); }

}  // namespace cartes::screens::pages
