#include "app/room_gate.h"
#include "app/roster_list.h"
#include "games/rami/screens.h"
#include "games/rami/text/words.h"
#include "platform/services.h"
#include "rami/puzzles/puzzles.h"

namespace cartes::screens {
namespace {

bool tile(Rect box, std::string_view picture, std::string_view title, std::string_view summary) {
  const ui::Touch touch = ui::control({.box = box, .label = title, .hint = summary});
  const ui::ScopedTransform transformed(ui::press_transform(box, touch));
  ui::fill(box, ui::kPanel, ui::kRadius);
  box = box.inset(4, 6);
  ui::emoji(box.cut_top(32), picture);
  ui::label(box.cut_bottom(18), summary, {.size = 13, .color = ui::kMuted});
  ui::label(box, title, {.size = 15});
  return touch.tapped;
}

void draw_solo(App& app, ui::List& list) {
  const Record& record = app.lobby().record();
  int wins = 0;
  for (const LevelRecord& level : record.levels) wins += level.wins;
  list.section(text::solo_title());
  const Rect row = list.next(86);
  if (tile(row.column(0, 3, 6), "☀️", text::daily_title(), daily_summary(app)))
    app.when_loaded([&app] { open_daily(app); });
  if (tile(row.column(1, 3, 6), "🧩", text::puzzles_title(),
           text::puzzles_summary(static_cast<int>(record.solved.size()), rami::kPuzzleCount)))
    app.open_when_loaded(rami_puzzle_list);
  if (tile(row.column(2, 3, 6), "🏆", text::record_title(), text::record_summary(wins)))
    app.open_when_loaded(rami_record);
}

class RamiRoster : public RosterList {
 public:
  explicit RamiRoster(App& app) : RosterList(app, GameKind::Rami) {}

 private:
  float role_width() const override { return 72; }

  void draw_role(Rect box, int seat, const Player& shown) override {
    const std::string role = shown.bot ? text::level_name(*shown.bot) : text::human();
    const std::string name = text::seat_has(seat + 1, role);
    if (ui::button(box, role, {.name = name, .key = "role", .size = 14}))
      app_.open(rami_seat_sheet(app_, seat));
  }

  bool draw_additions(Rect row) override {
    const bool person =
        ui::button(row.column(0, 2, kGap), text::add_person_short(), {.name = text::add_player()});
    const bool bot =
        ui::button(row.column(1, 2, kGap), text::add_computer_short(), {.name = text::add_computer()});
    return (person || bot) &&
           app_.lobby().add_player(GameKind::Rami, bot ? std::optional(rami::Level::Normal) : std::nullopt);
  }

  void draw_options(ui::List& list) override {
    Lobby& lobby = app_.lobby();
    list.section(text::rules_label());
    draw_rules_choice(app_, list, nullptr);
    draw_clock_switch(app_, list, nullptr);
    draw_solo(app_, list);
    Settings settings = lobby.settings();
    if (ui::switch_row(list, text::coach(), text::coach_note(), settings.coach)) lobby.set_settings(settings);
  }
};

class RamiSetup : public Screen {
 public:
  explicit RamiSetup(App& owner) : Screen(owner, {.theme = &ui::kFelt}), roster_(owner) {}

  void draw() override {
    Rect body = begin_page(app, text::rami_setup_title(), GameKind::Rami);
    const bool unfinished = app.lobby().is_unfinished(GameKind::Rami);
    const Rect actions = cut_actions(body, stacked(2));
    roster_.draw(body);
    if (ui::main_button(actions.row(0, 2, kGap), text::start_game())) {
      // It may offer to resume the match instead.
      app.lobby().turn_to(RamiGame::Match);
      start_game(app, GameKind::Rami, [this] { start(); });
    }
    const Rect others = actions.row(1, 2, kGap);
    if (ui::button(others.column(0, 2, kGap), text::several_phones(), {.size = 16}))
      app.open(room_gate(app, {.create = GameKind::Rami}));
    if (!ui::button(others.column(1, 2, kGap), unfinished ? text::resume_game() : text::learn_with_marlene(),
                    {.size = 16}))
      return;
    if (!unfinished) return app.open_when_loaded(rami_tutorial);
    app.lobby().turn_to(RamiGame::Match);
    resume_game(app, GameKind::Rami);
  }

 private:
  void start() {
    app.lobby().start_rami(platform::device::seed(), platform::device::seconds());
    app.open_from_home(rami_new_round(app));
  }

  RamiRoster roster_;
};

}  // namespace

ScreenPtr rami_setup(App& app) { return std::make_unique<RamiSetup>(app); }

}  // namespace cartes::screens
