#include "cards/lists.h"
#include "games/mise_a_sec/more/screens.h"
#include "text/words.h"
#include "ui/card_art.h"

namespace cartes::screens {
namespace {

class SecDeckSheet : public Screen {
 public:
  SecDeckSheet(App& owner, const sec::Link& link) : Screen(owner, {.is_sheet = true}), link_(link) {}

  void draw() override {
    const sec::View& view = link_.view();
    if (!has_aid(view)) return ui::is_covered() ? void() : app.close();
    Sheet sheet(app, text::cards_out(), 4 * 46 + 34);
    ui::text(sheet.body.cut_top(26, kGap), text::cards_out_note(cards_left(view)),
             {.size = 15, .color = ui::kMuted, .align = ui::Align::Left});
    for (const Suit suit : kSuits) draw_suit(sheet.body.row(static_cast<int>(suit), 4, 4), suit, view.out);
  }

 private:
  static void draw_suit(Rect row, Suit suit, const Cards& out) {
    std::vector<std::string> gone;
    for (int rank = kAce; rank <= kKing; ++rank) {
      const bool is_out = contains(out, Card(rank, suit));
      if (is_out) gone.push_back(text::rank_name(rank));
      const Rect cell = row.column(rank - 1, kRankCount, 2);
      const ui::Color ink = is_out ? ui::kMuted : ui::suit_color(suit);
      ui::fill(cell, is_out ? ui::kHollow : ui::kText, 4);
      ui::glyph(cell.row(0, 2, -4).center(), text::rank_index(rank),
                {.size = 15, .color = ink, .title = true}, cell.w - 2);
      ui::draw_pip(suit, cell.row(1, 2, 0).centered(12, 12), ink);
      if (is_out) ui::fill(cell.centered(cell.w, 2), ui::kError);
    }
    const std::string name = text::suit_name(suit);
    ui::report_image(row,
                     gone.empty() ? text::none_out_in(name) : text::ranks_out_in(name, text::listed(gone)));
  }

  const sec::Link& link_;
};

}  // namespace

ScreenPtr more::deck_sheet(App& app, const sec::Link& link) {
  return std::make_unique<SecDeckSheet>(app, link);
}

}  // namespace cartes::screens
