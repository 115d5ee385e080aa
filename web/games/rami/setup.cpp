#include "app/level_sheet.h"
#include "app/room_gate.h"
#include "app/roster_list.h"
#include "app/shortcut_tile.h"
#include "games/rami/screens.h"
#include "games/rami/text/words.h"

#include "rami/puzzles/puzzles.h"

namespace cartes::screens {
namespace {

void draw_solo(App& app, ui::List& list) {
  const rami::Record& record = record_of(app);
  int wins = 0;
  for (const rami::LevelRecord& level : record.levels) wins += level.wins;
  list.section(text::solo_title());
  const Rect row = list.next(kShortcutHeight);
  if (shortcut_tile(row.column(0, 3, 6), "☀️", text::daily_title(), daily_summary(app))) open_daily(app);
  if (shortcut_tile(row.column(1, 3, 6), "🧩", text::puzzles_title(),
                    text::puzzles_summary(static_cast<int>(record.solved.size()), rami::kPuzzleCount)))
    app.open(rami_puzzle_list(app));
  if (shortcut_tile(row.column(2, 3, 6), "🏆", text::record_title(), text::record_summary(wins)))
    app.open(rami_record(app));
}

ScreenPtr seat_sheet(App& app, int row) {
  std::vector<LevelChoice> choices{{}};
  for (const Level level : kOfferedLevels) choices.push_back({level});
  for (LevelChoice& choice : choices) {
    Roster trial = app.table(rami::kId).roster();
    choice.is_current = std::exchange(trial[row].bot, choice.level) == choice.level;
    const Player player = seated(trial)[row];
    choice.words =
        choice.level ? text::level_and_name(text::level_name(*choice.level), player.name) : text::human();
    choice.face = player.emoji;
  }
  return level_sheet(app, text::seat_title(), std::move(choices), [&app, row](std::optional<Level> level) {
    const bool is_set = app.table(rami::kId).set_bot(row, level);
    if (!is_set) app.toast(text::needs_a_human());
    return is_set;
  });
}

class RamiRoster : public RosterList {
 public:
  RamiRoster(App& app, SessionPtr session) : RosterList(app, rami::kId), session_(std::move(session)) {}

 private:
  float role_width() const override { return 72; }

  void draw_role(Rect box, int seat, const Player& shown) override {
    const std::string role = shown.bot ? text::level_name(*shown.bot) : text::human();
    const std::string name = text::seat_has(seat + 1, role);
    if (ui::button(box, role, {.name = name, .key = "role", .size = 14})) app_.open(seat_sheet(app_, seat));
  }

  bool draw_additions(Rect row) override {
    const bool person =
        ui::button(row.column(0, 2, kGap), text::add_person_short(), {.name = text::add_player()});
    const bool bot =
        ui::button(row.column(1, 2, kGap), text::add_computer_short(), {.name = text::add_computer()});
    return (person || bot) && table().add_player(bot ? std::optional(Level::Normal) : std::nullopt);
  }

  void draw_options(ui::List& list) override {
    list.section(text::rules_label());
    draw_rules_choice(app_, list, session_);
    draw_clock_switch(list, session_);
    if (ui::link_row(list.next(66), text::family_table(), text::family_table_summary()))
      app_.open(room_gate(app_, {.create = rami::kId, .is_over_days = true}));
    draw_solo(app_, list);
    ui::switch_row(list, text::coach(), text::coach_note(), app_.settings().coach);
  }

  SessionPtr session_;
};

class RamiSetup : public Screen {
 public:
  explicit RamiSetup(App& owner) : Screen(owner, {.theme = &ui::kFelt}), roster_(owner, session_) {}

  void draw() override {
    Rect body = begin_page(app, text::rami_setup_title(), rami::kId);
    const bool unfinished = app.table(rami::kId).is_unfinished();
    const Rect actions = cut_actions(body, stacked(2));
    roster_.draw(body);
    if (ui::main_button(actions.row(0, 2, kGap), text::start_game())) {
      // The match comes back on show first, since start_game may offer to resume it.
      app.table(rami::kId).turn_to(false);
      start_game(app, session_, [this] { start(); });
    }
    const Rect others = actions.row(1, 2, kGap);
    if (ui::button(others.column(0, 2, kGap), text::several_phones(), {.size = 16}))
      app.open(room_gate(app, {.create = rami::kId}));
    if (!ui::button(others.column(1, 2, kGap), unfinished ? text::resume_game() : text::learn_with_marlene(),
                    {.size = 16}))
      return;
    if (!unfinished) return app.open(rami_tutorial(app));
    app.table(rami::kId).turn_to(false);
    resume_game(app, rami::kId);
  }

 private:
  void start() {
    session_->start();
    open_new_table(app, session_);
  }

  std::shared_ptr<LocalSession> session_ = app.session(rami::kId);
  RamiRoster roster_;
};

}  // namespace

ScreenPtr rami_setup(App& app) { return std::make_unique<RamiSetup>(app); }

}  // namespace cartes::screens
