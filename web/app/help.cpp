#include "app/page.h"
#include "cards/notation.h"

namespace cartes::screens {
namespace {

class Help : public Screen {
 public:
  Help(App& owner, GameId game)
      : Screen(owner, {}),
        game_(owner.game(game)),
        title_(text::rules_of(owner.tile(game).name())),
        topics_(owner.top().help_topics()) {
    if (topics_.empty()) topics_ = game_.help(owner.session(game)->table(), false);
  }

  void draw() override {
    ui::List list(begin_page(app, title_).at_most(620, 1e4), text::rules_label());
    for (const text::Topic& topic : topics_) {
      list.section(topic.title);
      for (const std::string_view paragraph : split(topic.body, '\n')) list.paragraph(paragraph);
      if (!topic.examples.empty()) game_.draw_examples(list.next(64), topic.examples);
    }
  }

 private:
  const GameEntry& game_;
  std::string title_;
  std::vector<text::Topic> topics_;
};

}  // namespace

ScreenPtr help(App& app, GameId game) { return std::make_unique<Help>(app, game); }

}  // namespace cartes::screens
