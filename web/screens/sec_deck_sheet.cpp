#include "cards/lists.h"
#include "french/grammar.h"
#include "screens/page.h"
#include "ui/card_art.h"

namespace cartes::screens {
namespace {

class SecDeckSheet : public Screen {
 public:
  explicit SecDeckSheet(App& owner) : Screen(owner, {.is_sheet = true}) {}

  void draw() override {
    const sec::View& view = *app.party().sec_view();
    Sheet sheet(app, "Cartes sorties", 4 * 46 + 34);
    ui::text(sheet.body.cut_top(26, kGap),
             "Barrées : déjà sorties. Il reste " + french::counted(cards_left(view), "carte") + ".",
             {.size = 15, .color = ui::kMuted, .align = ui::Align::Left});
    for (const Suit suit : kSuits) draw_suit(sheet.body.row(static_cast<int>(suit), 4, 4), suit, view.out);
  }

 private:
  static void draw_suit(Rect row, Suit suit, const Cards& out) {
    std::vector<std::string> gone;
    for (int rank = kAce; rank <= kKing; ++rank) {
      const bool is_out = contains(out, Card(rank, suit));
      if (is_out) gone.push_back(french::rank_name(rank));
      const Rect cell = row.column(rank - 1, kRankCount, 2);
      const ui::Color ink = is_out ? ui::kMuted : ui::suit_color(suit);
      ui::fill(cell, is_out ? ui::kHollow : ui::kText, 4);
      ui::glyph(cell.row(0, 2, -4).center(), ui::index_of(rank), {.size = 15, .color = ink, .title = true},
                cell.w - 2);
      ui::draw_pip(suit, cell.row(1, 2, 0).centered(12, 12), ink);
      if (is_out) ui::fill(cell.centered(cell.w, 2), ui::kWrong);
    }
    ui::describe(row, "Sorties à " + french::suit_name(suit) +
                          " : " + (gone.empty() ? "aucune" : french::listed(gone)));
  }
};

}  // namespace

ScreenPtr sec_deck_sheet(App& app) { return std::make_unique<SecDeckSheet>(app); }

}  // namespace cartes::screens
