#include "games/rami/text/tutorial.h"
#include "games/rami/screens.h"
#include "games/rami/table/advice_panel.h"

#include "ui/feedback.h"

namespace cartes::screens {
namespace {

// Each chapter is a scripted game, so the tutorial never touches a save.
class RamiTutorial : public Screen {
 public:
  RamiTutorial(App& owner, std::vector<text::Chapter> chapters)
      : Screen(owner, {.theme = &ui::kFelt}),
        chapters_(std::move(chapters)),
        board_(owner,
               {.play = [this](const rami::Action& action, const Cards& order) { play(action, order); },
                .reorder = [this](const Cards& hand) { reorder(hand); },
                .refuse =
                    [this](const std::string& why) {
                      correct(text::refusal_then_prompt(why, exercise().prompt));
                    }}) {
    begin(0);
  }

  void draw() override {
    TableLayout layout = lay_out_table({.most_cards = most_cards_});
    draw_felt(layout);
    draw_table_bar(
        app, layout,
        is_lesson() ? chapter().title
                    : text::chapter_title(chapter_ + 1, static_cast<int>(chapters_.size()), chapter().title));
    draw_speech_under_melds(layout, speech_, layout.melds.w < 400 ? 92 : 54);
    board_.draw(layout, !is_done());
    board_.draw_status(layout.status, "");
    if (ui::button(layout.side_button, text::show_me(), {.enabled = !is_done(), .size = 15})) {
      board_.show_hint(move_of(exercise()), Board::HintStyle::Pick);
    }
    // With no move to take back yet, the button leads to the chapter before.
    const bool back = exercise_ == 0 && chapter_ > 0;
    const bool again =
        ui::button(layout.tools.column(0, 2, 5), back ? text::previous_chapter() : text::redo_chapter(),
                   {.key = "again", .size = 15});
    bool next = ui::button(layout.tools.column(1, 2, 5), text::skip(), {.enabled = !is_done(), .size = 15});
    if (!is_done()) {
      board_.draw_main_button(layout.main_button);
    } else if (ui::button(layout.main_button, is_lesson() ? text::close() : text::go_on(),
                          {.look = ui::Look::Gold, .key = "main"})) {
      next = true;
    }
    board_.draw_flights();
    if (again) begin(chapter_ - (back ? 1 : 0));
    if (next && is_lesson()) return app.close();
    if (next && chapter_ + 1 == std::ssize(chapters_)) return app.replace(tutorial_end(app, rami::kId));
    if (next) begin(chapter_ + 1);
  }

  std::vector<text::Topic> help_topics() const override { return text::rami_rules(link_->view().rules); }

 private:
  const text::Chapter& chapter() const { return chapters_[chapter_]; }
  const text::Exercise& exercise() const { return chapter().exercises[exercise_]; }
  bool is_lesson() const { return chapters_.size() == 1; }
  bool is_done() const { return exercise_ == std::ssize(chapter().exercises); }

  void say(std::string_view words) {
    speech_ = words;
    ui::announce(words);
  }

  void show() {
    board_.show(link_->view(), lay_out_table({.most_cards = most_cards_}).stock);
    if (!is_done()) board_.show_hint(move_of(exercise()), Board::HintStyle::None);
  }

  void begin(int index) {
    chapter_ = index;
    exercise_ = 0;
    link_ = scripted_link(setup_for(chapter()));
    most_cards_ =
        static_cast<int>(link_->view().hand.size()) + (link_->view().phase == rami::Phase::Draw ? 1 : 0);
    board_.clear_selection();
    show();
    say(exercise().prompt);
    ui::guard_against_double_tap();
  }

  void reorder(const Cards& hand) {
    link_->reorder_hand(hand);
    show();
  }

  void correct(std::string_view words) {
    ui::play(ui::Cue::Wrong);
    say(words);
  }

  void play(const rami::Action& action, const Cards& order) {
    if (!answers(exercise(), action)) return correct(exercise().correction);
    link_->send(action);
    link_->reorder_hand(order);
    link_->receive();
    ++exercise_;
    show();
    ui::play(is_done() ? ui::Cue::Right : ui::Cue::Card);
    say(is_done() ? chapter().praise : exercise().prompt);
  }

  std::vector<text::Chapter> chapters_;
  int chapter_ = 0;
  int exercise_ = 0;
  int most_cards_ = 0;
  std::optional<rami::Link> link_;
  Board board_;
  std::string speech_;
};

}  // namespace

rami::Link scripted_link(const rami::Setup& setup) {
  // The computer players move only if time is let pass.
  Roster guests(setup.hands.size(), {.bot = Level::Expert});
  guests.front().bot.reset();
  const Game& game = rami_game_less_expert();
  return rami::Link(LocalSession::scripted(game, game.blank(Game::Part::Options), std::move(guests),
                                           rami::script_of(setup), setup.seed));
}

ScreenPtr rami_tutorial_entry(App& app) { return rami_chapters(app, text::tutorial_chapters()); }

ScreenPtr rami_chapters(App& app, std::vector<text::Chapter> chapters) {
  return std::make_unique<RamiTutorial>(app, std::move(chapters));
}

}  // namespace cartes::screens
