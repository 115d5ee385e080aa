#include <charconv>

#include "cards/lists.h"
#include "cards/notation.h"
#include "games/rami/pages/screens.h"
#include "games/rami/table/advice_panel.h"
#include "games/rami/text/words.h"

#include "rami/puzzles/puzzles.h"
#include "rami/solver/solver.h"
#include "ui/confetti.h"
#include "ui/feedback.h"

namespace cartes::screens::pages {
namespace {

using rami::ActionKind;

// Each move of a solution is shown for this long before it is played.
constexpr double kStepSeconds = 1.8;

class PuzzleScreen : public Screen {
 public:
  PuzzleScreen(App& owner, int number, const rami::Actions& moves = {})
      : Screen(owner, {.theme = &ui::kFelt}),
        number_(number),
        setup_(rami::make_puzzle(number)),
        board_(owner,
               {.play = [this](const rami::Action& action, const Cards& order) { play(action, order); },
                .reorder = [this](const Cards& hand) { reorder(hand); },
                .refuse = [this](const std::string& why) { board_.warn(why); }}) {
    begin();
    for (const rami::Action& move : moves) send(move, {});
    // A reload must not wipe the mark of a hint.
    was_hinted_ = !moves.empty() && contains(record_of(owner).hinted, number);
    if (is_over()) say(praise());
  }

  // The history entry that reopens this puzzle: "rami puzzle 12;meld 5H 6H 7H;…".
  std::string place() const override {
    std::vector<std::string> parts{std::string(rami::kId) + std::string(kPuzzlePlace) +
                                   std::to_string(number_)};
    for (const rami::Action& move : shows_solution_ ? rami::Actions() : moves_)
      parts.push_back(to_text(move));
    return text::joined(parts, ";");
  }

  void draw() override {
    const bool skips_wait = std::exchange(skips_wait_, false);
    if (step_ && !ui::is_covered() && (skips_wait || ui::reached(said_at_ + kStepSeconds)))
      play(*std::exchange(step_, std::nullopt), {});
    TableLayout layout =
        lay_out_table({.most_cards = static_cast<int>(setup_.hands.front().size()), .extras = 1});
    draw_felt(layout);
    draw_table_bar(app, layout, text::puzzle_title(number_ + 1));
    if (ui::icon_button(layout.extras.front(), ui::Icon::Grid, text::puzzles_title()))
      app.replace(puzzle_list(app));
    draw_speech_under_melds(layout, speech_, 56);
    board_.draw(layout, !is_over() && !shows_solution_);
    board_.draw_status(layout.status, view().jokers_owed > 0 ? text::lay_owed_joker() : "");
    board_.draw_undo_button(layout.side_button);
    if (is_over() || shows_solution_) {
      draw_end_buttons(layout);
    } else {
      draw_tools(layout);
    }
    board_.draw_flights();
    if (is_over() && !shows_solution_) ui::draw_confetti(said_at_, 60);
  }

  std::vector<text::Topic> help_topics() const override { return text::rami_rules({.clock = 0}); }

 private:
  const rami::View& view() const { return link_->view(); }
  bool is_over() const { return view().phase == rami::Phase::Over; }

  const char* praise() const {
    return contains(record_of(app).hinted, number_) ? text::puzzle_won_hinted() : text::puzzle_won();
  }

  void count_hint() {
    was_hinted_ = true;
    note_hint(record_of(app), number_);
  }

  void say(std::string words, const Cards& picked = {}) {
    ui::announce(text::said_aloud(words, picked));
    speech_ = std::move(words);
    said_at_ = ui::now();
    ui::wake_in(0);
  }

  void begin() {
    link_ = scripted_link(setup_);
    shows_solution_ = has_had_first_hint_ = false;
    step_.reset();
    moves_.clear();
    board_.clear_selection();
    reorder(rami::sorted_by_suit(view().hand));
    say(text::puzzle_goal());
    ui::guard_against_double_tap();
  }

  void reorder(const Cards& hand) {
    link_->reorder_hand(hand);
    board_.show(view());
  }

  // The next move of a solution, or nothing if the player can no longer go out.
  std::optional<rami::Action> next_move() const {
    const std::optional<rami::Plan> plan = best_turn_from(view());
    return plan && plan->points == 0 ? std::optional(plan->moves.front()) : std::nullopt;
  }

  void show_move(const rami::Action& move) {
    board_.show_hint(move, Board::HintStyle::Pick);
    const Cards picked = cards_played(view(), move);
    say(text::step_words(move, picked, view().table), picked);
  }

  void show_next_step() {
    step_ = next_move();
    if (step_) show_move(*step_);
  }

  // The first hint gives only the kind of move. The second shows its cards.
  void hint() {
    ui::guard_against_double_tap();
    count_hint();
    const std::optional<rami::Action> move = next_move();
    if (!move) return say(text::puzzle_stuck());
    if (std::exchange(has_had_first_hint_, true) || move->kind == ActionKind::Discard)
      return show_move(*move);
    say(text::nudge_words(*move));
  }

  void send(const rami::Action& action, const Cards& order) {
    link_->send(action);
    link_->reorder_hand(order);
    if (link_->receive()->refusal.empty()) {
      if (action.kind == ActionKind::Undo) {
        moves_.pop_back();
      } else {
        moves_.push_back(action);
      }
    }
    board_.show(view());
  }

  void play(const rami::Action& action, const Cards& order) {
    const bool ends_turn = action.kind == ActionKind::Discard || action.kind == ActionKind::Pass;
    if (ends_turn && view().hand != action.cards) {
      ui::play(ui::Cue::Wrong);
      return say(text::puzzle_not_out(static_cast<int>(view().hand.size() - action.cards.size())));
    }
    has_had_first_hint_ = false;
    send(action, order);
    ui::play(is_over() ? ui::Cue::Win : ui::Cue::Card);
    if (is_over() && !shows_solution_) note_solved(record_of(app), number_, was_hinted_);
    if (is_over()) ui::guard_against_double_tap();
    if (is_over()) return say(shows_solution_ ? text::puzzle_shown() : praise());
    if (shows_solution_) show_next_step();
    if (!shows_solution_) speech_ = text::puzzle_goal();
  }

  void draw_tools(const TableLayout& layout) {
    if (ui::button(layout.score.at_most(layout.score.w, kButtonHeight), text::solution_button(),
                   {.size = 15})) {
      begin();
      count_hint();
      shows_solution_ = true;
      show_next_step();
    }
    board_.draw_sort_buttons(layout.tools.column(0, 3, 4), layout.tools.column(1, 3, 4));
    if (ui::button(layout.tools.column(2, 3, 4), text::hint_button(), {.size = 15, .shortcut = 'C'})) hint();
    board_.draw_main_button(layout.main_button);
  }

  void draw_end_buttons(const TableLayout& layout) {
    const bool is_last = number_ + 1 == rami::kPuzzleCount;
    if (ui::button(layout.tools, text::retry_puzzle())) begin();
    if (!is_over()) {
      skips_wait_ =
          ui::button(layout.main_button, text::next_step(), {.look = ui::Look::Gold, .key = "main"});
      if (skips_wait_) ui::wake_in(0);
      return;
    }
    if (!ui::button(layout.main_button, is_last ? text::close() : text::next_puzzle(),
                    {.look = ui::Look::Gold, .key = "main"}))
      return;
    if (is_last) return app.close();
    app.replace(puzzle(app, number_ + 1));
  }

  int number_;
  rami::Setup setup_;
  std::optional<rami::Link> link_;
  // The moves played so far, without those that were undone.
  rami::Actions moves_;
  Board board_;
  std::string speech_;
  double said_at_ = 0;
  bool has_had_first_hint_ = false;
  bool was_hinted_ = false;
  // While the solution is being played, `step_` is its next move.
  bool shows_solution_ = false;
  std::optional<rami::Action> step_;
  bool skips_wait_ = false;
};

}  // namespace

ScreenPtr puzzle(App& app, int number) { return std::make_unique<PuzzleScreen>(app, number); }

ScreenPtr reopened_puzzle(App& app, std::string_view details) {
  int number = -1;
  std::from_chars(details.data(), details.data() + details.size(), number);
  if (number < 0 || number >= rami::kPuzzleCount) return puzzle_list(app);
  rami::Actions moves;
  for (const std::string_view part : split(details, ';')) {
    if (const std::optional<rami::Action> move = rami::parse_action(part)) moves.push_back(*move);
  }
  return std::make_unique<PuzzleScreen>(app, number, moves);
}

}  // namespace cartes::screens::pages
