#include "cards/notation.h"
#include "french/rami_words.h"
#include "french/rules.h"
#include "screens/meld_art.h"
#include "screens/page.h"

namespace cartes::screens {
namespace {

class Help : public Screen {
 public:
  Help(App& owner, GameKind kind, bool sober)
      : Screen(owner, {}),
        title_("Règles : " + std::string(game_name(kind))),
        topics_(kind == GameKind::Sec ? french::sec_rules(sober) : french::rami_rules()) {}

  void draw() override {
    ui::List list(begin_page(app, title_).at_most(620, 1e4), "Règles");
    for (const french::Topic& topic : topics_) {
      list.section(topic.title);
      for (const std::string_view paragraph : split(topic.body, '\n')) list.paragraph(paragraph);
      if (!topic.examples.empty()) draw_examples(list.next(64), topic.examples);
    }
  }

 private:
  static void draw_examples(Rect row, std::string_view examples) {
    constexpr float kCardWidth = 44;
    for (const std::string_view example : split(examples, '/')) {
      const Cards meld = *parse_cards(example);
      const Rect box = row.cut_left(meld_width(meld, kCardWidth), 20);
      draw_meld(box, meld, kCardWidth);
      ui::describe(box, french::meld_in_full(meld));
    }
  }

  std::string title_;
  std::vector<french::Topic> topics_;
};

}  // namespace

ScreenPtr help(App& app, GameKind kind) {
  const Party& party = app.party();
  const bool sober =
      party.sec_options().sober || (party.sec_view() != nullptr && party.sec_view()->options.sober);
  return std::make_unique<Help>(app, kind, sober);
}

}  // namespace cartes::screens
