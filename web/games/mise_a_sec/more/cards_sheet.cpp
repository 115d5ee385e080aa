#include "games/mise_a_sec/more/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "ui/card_art.h"

namespace cartes::screens {
namespace {

constexpr int kColumns = 4;

class CardsSheet : public Screen {
 public:
  CardsSheet(App& owner, const sec::Link& link, int seat)
      : Screen(owner, {.is_sheet = true}),
        title_(text::cards_of(text::isolated(link.players()[seat].name))),
        link_(link),
        seat_(seat) {}

  void draw() override {
    const Cards& cards = link_.view().seats[seat_].cards;
    const int count = static_cast<int>(cards.size());
    const float width = std::min(84.F, Sheet::content_width() / kColumns - kGap);
    const int rows = (count + kColumns - 1) / kColumns;
    const Sheet sheet(app, title_, std::max(kButtonHeight, rows * (width * ui::kCardShape + kGap)));
    if (count == 0)
      return ui::text(sheet.body, link_.view().pyramid ? text::cards_are_face_down() : text::no_card_yet());
    ui::List list(sheet.body, title_);
    Rect row;
    for (int index = 0; index < count; ++index) {
      if (index % kColumns == 0) row = list.next(width * ui::kCardShape);
      const Rect box = ui::card_box(row.column(index % kColumns, kColumns, 0).center(), width);
      ui::draw_card(box, cards[index]);
      ui::report_image(box, text::card_name(cards[index]));
    }
  }

 private:
  std::string title_;
  const sec::Link& link_;
  int seat_;
};

}  // namespace

ScreenPtr more::cards_sheet(App& app, const sec::Link& link, int seat) {
  return std::make_unique<CardsSheet>(app, link, seat);
}

}  // namespace cartes::screens
