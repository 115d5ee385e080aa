#include "games/mise_a_sec/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "ui/card_art.h"

namespace cartes::screens {
namespace {

constexpr int kColumns = 4;

class CardsSheet : public Screen {
 public:
  CardsSheet(App& owner, const Player& player, Cards cards)
      : Screen(owner, {.is_sheet = true}),
        title_(text::cards_of(text::isolated(player.name))),
        cards_(std::move(cards)) {}

  void draw() override {
    const int count = static_cast<int>(cards_.size());
    const float width = std::min(84.F, Sheet::content_width() / kColumns - kGap);
    const int rows = (count + kColumns - 1) / kColumns;
    const Sheet sheet(app, title_, std::max(kButtonHeight, rows * (width * ui::kCardShape + kGap)));
    if (count == 0) return ui::text(sheet.body, text::no_card_yet());
    ui::List list(sheet.body, title_);
    Rect row;
    for (int index = 0; index < count; ++index) {
      if (index % kColumns == 0) row = list.next(width * ui::kCardShape);
      const Rect box = ui::card_box(row.column(index % kColumns, kColumns, 0).center(), width);
      ui::draw_card(box, cards_[index]);
      ui::report_image(box, text::card_name(cards_[index]));
    }
  }

 private:
  std::string title_;
  Cards cards_;
};

}  // namespace

ScreenPtr sec_cards_sheet(App& app, const Player& player, Cards cards) {
  return std::make_unique<CardsSheet>(app, player, std::move(cards));
}

}  // namespace cartes::screens
