#include "french/rami_words.h"
#include "screens/page.h"

namespace cartes::screens {
namespace {

class RamiLogSheet : public Screen {
 public:
  explicit RamiLogSheet(App& owner)
      : Screen(owner, {.is_sheet = true}),
        turns_(french::turn_log(owner.party().rami_view(rami::kNoSeat).history,
                                owner.party().players(GameKind::Rami), 8)) {
    if (turns_.empty()) turns_.emplace_back("Personne n’a encore joué.");
  }

  void draw() override {
    const ui::TextStyle style{.size = 16, .align = ui::Align::Left};
    float height = 0;
    for (const std::string& turn : turns_)
      height += ui::text_height(turn, style, Sheet::content_width()) + 10;
    const Sheet sheet(app, "Derniers tours", height);
    ui::List list(sheet.body, "Derniers tours, du plus récent au plus ancien");
    for (const std::string& turn : turns_) list.paragraph(turn, style);
  }

 private:
  std::vector<std::string> turns_;
};

}  // namespace

ScreenPtr rami_log_sheet(App& app) { return std::make_unique<RamiLogSheet>(app); }

}  // namespace cartes::screens
