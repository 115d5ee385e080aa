#include "app/level_sheet.h"
#include "app/roster_list.h"
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens::pages {
namespace {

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
    draw_earlier_group(list);
    list.section(text::rules_label());
    draw_rules_choice(app_, list, session_);
    ui::switch_row(list, text::coach(), text::coach_note(), app_.settings().coach);
  }

  SessionPtr session_;
};

class RamiSetup : public Screen {
 public:
  explicit RamiSetup(App& owner) : Screen(owner, {.theme = &ui::kFelt}), roster_(owner, session_) {}

  void draw() override {
    Rect body = begin_page(app, text::rami_setup_title(), rami::kId);
    const Rect action = cut_actions(body, kButtonHeight);
    roster_.draw(body);
    if (ui::main_button(action, text::start_game())) start_rami(app);
  }

 private:
  std::shared_ptr<LocalSession> session_ = app.session(rami::kId);
  RamiRoster roster_;
};

}  // namespace

ScreenPtr setup(App& app) { return std::make_unique<RamiSetup>(app); }

}  // namespace cartes::screens::pages
