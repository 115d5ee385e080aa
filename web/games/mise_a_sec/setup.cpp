#include "app/renaming.h"
#include "app/room_gate.h"
#include "app/roster_list.h"
#include "games/mise_a_sec/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

class SecRoster : public RosterList {
 public:
  SecRoster(App& app, std::function<void(ui::List&)> below)
      : RosterList(app, GameKind::Sec), below_(std::move(below)) {}

 private:
  float role_width() const override { return 58; }

  void draw_role(Rect box, int seat, const Player& shown) override {
    if (seat == 0) dealer_ = app_.lobby().next_dealer();
    const bool deals = dealer_ == seat;
    const std::string name = text::dealer_is(shown.name);
    if (ui::control({.role = ui::Role::Toggle, .box = box, .label = name, .key = "role", .on = deals}).tapped)
      app_.lobby().set_dealer(seat);
    // The hat is dark, so it needs a light ground.
    ui::fill(box, deals ? ui::kGold : ui::faded(ui::kWhite, 0.5F), 12);
    Rect inside = box.inset(2, 3);
    if (deals) ui::label(inside.cut_bottom(14), text::dealer_label(), {.size = 12, .color = ui::kOnGold});
    ui::emoji(inside.centered(26, 26), "🎩");
  }

  bool draw_additions(Rect row) override {
    return ui::button(row, text::sec_add_player(), {.name = text::add_player()}) &&
           app_.lobby().add_player(GameKind::Sec);
  }

  const char* next_game_note() const override {
    return app_.lobby().counts_sips() ? text::list_is_for_next_game_but_care() : RosterList::next_game_note();
  }

  std::string tag_of(const Player& shown) const override {
    return shown.abstains && app_.lobby().counts_sips() ? text::abstains_tag() : "";
  }

  PlayerRow sheet_row() const override {
    if (!app_.lobby().counts_sips()) return {};
    return {64, [&lobby = app_.lobby()](Rect box, int seat, const Player& shown) {
              bool abstains = shown.abstains;
              if (ui::switch_row(box, text::abstains_label(), text::abstains_note(), abstains))
                lobby.set_abstains(seat, abstains);
            }};
  }

  void draw_options(ui::List& list) override {
    if (const Roster* group = app_.lobby().earlier_group()) {
      std::vector<std::string> names;
      for (const Player& player : seated(*group)) names.push_back(text::isolated(player.name));
      const int others = static_cast<int>(names.size()) - 2;
      names.resize(2);
      const std::string summary = others == 0 ? text::listed(names)
                                              : text::name_and_detail(text::joined(names, text::list_comma()),
                                                                      text::tag_more(others));
      if (ui::link_row(list.next(66), text::earlier_group(), summary)) {
        app_.lobby().take_earlier_group();
        ui::guard_against_double_tap();
      }
    }
    below_(list);
  }

  std::function<void(ui::List&)> below_;
  int dealer_ = 0;
};

class SecSetup : public Screen {
 public:
  explicit SecSetup(App& owner)
      : Screen(owner, {.theme = &ui::kNight}), roster_(owner, [this](ui::List& list) {
          if (ui::is_compact()) draw_choices(list.next(kChoicesHeight));
        }) {}

  void draw() override {
    Rect body = begin_page(app, text::sec_setup_title(), GameKind::Sec);
    Rect actions = cut_actions(body, (ui::is_compact() ? 0 : kChoicesHeight + kGap) + 66 + kGap + stacked(2));
    if (app.lobby().is_unfinished(GameKind::Sec) &&
        ui::button(body.cut_top(kTouchSize, kGap), text::resume_game())) {
      resume_game(app, GameKind::Sec);
    }
    roster_.draw(body);

    if (!ui::is_compact()) draw_choices(actions.cut_top(kChoicesHeight, kGap));
    sec::Options options = app.lobby().sec_options();
    const bool waits =
        app.lobby().is_unfinished(GameKind::Sec) && options.sober != app.lobby().sec_options_in_play()->sober;
    const char* care = waits           ? text::for_next_game()
                       : options.sober ? text::sober_note()
                                       : text::alcohol_warning();
    if (ui::switch_row(actions.cut_top(66, kGap), text::sober_mode(), care, options.sober)) flip_alcohol();
    const Rect others = actions.cut_bottom(kButtonHeight, kGap);
    if (ui::main_button(actions, text::start_game())) start(&Lobby::start_sec);
    if (ui::button(others.column(0, 2, kGap), text::several_phones(), {.size = 16}))
      app.open(room_gate(app, {.create = GameKind::Sec}));
    if (ui::button(others.column(1, 2, kGap), text::quick_game(), {.size = 16}))
      start(&Lobby::start_quick_sec);
  }

 private:
  using Deal = sec::Outcome (Lobby::*)(std::uint64_t, Seconds);

  // On a short screen they scroll with the players.
  static constexpr float kChoicesHeight = kTouchSize + kGap + 58;

  void draw_choices(Rect area) {
    if (draw_presets(area.cut_top(kTouchSize, kGap), app, nullptr)) flip_alcohol();
    if (ui::link_row(area, text::options_title(), text::options_summary(app.lobby().sec_options())))
      app.when_loaded([this] { app.open(sec_options(app, nullptr)); });
  }

  void flip_alcohol() {
    sec::Options options = app.lobby().sec_options();
    options.sober = !options.sober;
    app.lobby().set_sec_options(options);
    ui::wake_in(0);
    if (options.sober && app.lobby().counts_sips())
      offer_sober_game(app, [this] {
        settle_names(app, GameKind::Sec, [this] { app.when_loaded(dealing(&Lobby::start_sec)); });
      });
  }

  Callback dealing(Deal deal) {
    return [this, deal] {
      (app.lobby().*deal)(platform::device::seed(), platform::device::seconds());
      app.open_from_home(sec_play(app, false));
    };
  }

  void start(Deal deal) { start_game(app, GameKind::Sec, dealing(deal)); }

  SecRoster roster_;
};

}  // namespace

void offer_sober_game(App& app, Callback deal_again) {
  app.open(dialog(app, {.title = text::sober_now_title(),
                        .body = text::sober_now_body(),
                        .accept = text::sober_now(),
                        .on_accept = std::move(deal_again),
                        .decline = text::sober_later()}));
}

ScreenPtr sec_setup(App& app) { return std::make_unique<SecSetup>(app); }

}  // namespace cartes::screens
