#include "games/rami/table/choice_sheet.h"

#include "games/rami/meld_art.h"
#include "games/rami/text/words.h"

namespace cartes::screens {
namespace {

constexpr float kChoiceHeight = 96;

class ChoiceSheet : public Screen {
 public:
  ChoiceSheet(App& owner, const rami::View& view, rami::Actions ways, PlayAction play,
              std::function<bool()> is_outdated)
      : Screen(owner, {.is_sheet = true}),
        ways_(std::move(ways)),
        play_(std::move(play)),
        is_outdated_(std::move(is_outdated)) {
    for (const rami::Action& way : ways_) {
      rami::Position after = view;
      rami::play(after, way);
      results_.push_back(way.kind == rami::ActionKind::Meld ? after.table.back() : after.table[way.meld]);
    }
  }

  void draw() override {
    if (is_outdated_()) return app.close();
    const Sheet sheet(app, text::how_to_lay(), ways_.size() * (kChoiceHeight + kGap) - kGap);
    ui::List list(sheet.body, text::ways_to_lay());
    for (std::size_t index = 0; index < ways_.size(); ++index) {
      const Rect row = list.next(kChoiceHeight);
      const std::string words = text::choice_words(ways_[index]);
      const ui::Touch touch = ui::control(
          {.box = row, .label = words, .hint = text::meld_in_full(results_[index]), .primary = true});
      const ui::ScopedTransform transformed(ui::press_transform(row, touch));
      ui::fill(row, ui::kRaised, ui::kRadius);
      Rect inside = row.inset(12, 6);
      ui::label(inside.cut_top(24, 2), words, {.size = 15, .align = ui::Align::Left});
      const float card = std::min(40.F, inside.w / row_width(results_[index], 1));
      draw_meld(inside.cut_left(row_width(results_[index], card)), results_[index], card);
      if (!touch.tapped) continue;
      app.close();
      play_(ways_[index]);
    }
  }

 private:
  rami::Actions ways_;
  std::vector<Cards> results_;
  PlayAction play_;
  std::function<bool()> is_outdated_;
};

}  // namespace

ScreenPtr choice_sheet(App& app, const rami::View& view, rami::Actions ways, PlayAction play,
                       std::function<bool()> is_outdated) {
  return std::make_unique<ChoiceSheet>(app, view, std::move(ways), std::move(play), std::move(is_outdated));
}

}  // namespace cartes::screens
