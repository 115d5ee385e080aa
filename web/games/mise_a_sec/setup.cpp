#include "app/room_gate.h"
#include "app/roster_list.h"
#include "games/mise_a_sec/screens.h"
#include "games/mise_a_sec/text/words.h"

namespace cartes::screens {
namespace {

class SecRoster : public RosterList {
 public:
  SecRoster(App& app, std::function<void(ui::List&)> below)
      : RosterList(app, sec::kId), below_(std::move(below)) {}

 private:
  float role_width() const override { return 58; }

  void draw_role(Rect box, int seat, const Player& shown) override {
    if (seat == 0) dealer_ = table().next_dealer();
    const bool deals = dealer_ == seat;
    const std::string name = text::dealer_is(shown.name);
    if (ui::control({.role = ui::Role::Toggle, .box = box, .label = name, .key = "role", .on = deals}).tapped)
      table().set_dealer(seat);
    // The hat is dark, so it needs a light ground.
    ui::fill(box, deals ? ui::kGold : ui::faded(ui::kWhite, 0.5F), 12);
    Rect inside = box.inset(2, 3);
    if (deals) ui::label(inside.cut_bottom(14), text::dealer_label(), {.size = 12, .color = ui::kOnGold});
    ui::emoji(inside.centered(26, 26), "🎩");
  }

  bool draw_additions(Rect row) override {
    return ui::button(row, text::sec_add_player(), {.name = text::add_player()}) && table().add_player();
  }

  const char* next_game_note() const override {
    return table().counts_sips() ? text::list_is_for_next_game_but_care() : RosterList::next_game_note();
  }

  std::string tag_of(const Player& shown) const override {
    return shown.abstains && table().counts_sips() ? text::abstains_tag() : "";
  }

  PlayerRow sheet_row() const override {
    if (!table().counts_sips()) return {};
    return {64, [&app = app_](Rect box, int seat, const Player& shown) {
              bool abstains = shown.abstains;
              if (ui::switch_row(box, text::abstains_label(), text::abstains_note(), abstains))
                app.table(sec::kId).set_abstains(seat, abstains);
            }};
  }

  void draw_options(ui::List& list) override {
    draw_earlier_group(list);
    below_(list);
  }

  std::function<void(ui::List&)> below_;
  int dealer_ = 0;
};

class SecSetup : public Screen {
 public:
  explicit SecSetup(App& owner)
      : Screen(owner, {.theme = &ui::kNight}), roster_(owner, [this](ui::List& list) {
          if (ui::is_compact()) draw_choices(list.next(presets_height(session_->table())));
        }) {}

  void draw() override {
    Rect body = begin_page(app, text::sec_setup_title(), sec::kId);
    // On a short screen the presets and options scroll with the players.
    const float choices = ui::is_compact() ? 0 : presets_height(session_->table()) + kGap;
    Rect actions = cut_actions(body, choices + kAlcoholSwitchHeight + kGap + stacked(2));
    if (session_->table().is_playing && ui::button(body.cut_top(kTouchSize, kGap), text::resume_game())) {
      resume_game(app, sec::kId);
    }
    roster_.draw(body);

    if (choices > 0) draw_choices(actions.cut_top(choices - kGap, kGap));
    draw_alcohol_switch(app, actions.cut_top(kAlcoholSwitchHeight, kGap), session_);
    const Rect others = actions.cut_bottom(kButtonHeight, kGap);
    if (ui::main_button(actions, text::start_game())) start([this] { session_->start(); });
    if (ui::button(others.column(0, 2, kGap), text::several_phones(), {.size = 16}))
      app.open(room_gate(app, {.create = sec::kId}));
    if (ui::button(others.column(1, 2, kGap), text::quick_game(), {.size = 16}))
      start([this] { session_->start_unnamed(sec::kQuickPlayers); });
  }

 private:
  void draw_choices(Rect area) {
    const LocalTable& table = app.table(sec::kId);
    draw_presets(app, area, session_, table.lineup().players[table.next_dealer()].abstains);
  }

  void start(const Callback& deal) {
    start_game(app, session_, [this, deal] {
      deal();
      open_new_table(app, session_);
    });
  }

  std::shared_ptr<LocalSession> session_ = app.session(sec::kId);
  SecRoster roster_;
};

}  // namespace

ScreenPtr sec_setup(App& app) { return std::make_unique<SecSetup>(app); }

}  // namespace cartes::screens
