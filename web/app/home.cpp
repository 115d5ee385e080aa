#include "app/game_tile.h"
#include "app/my_tables.h"
#include "app/room_gate.h"
#include "platform/rooms.h"
#include "platform/services.h"
#include "ui/posters.h"

namespace cartes::screens {
namespace {

// web/site/styles/preload-page.css lays the page's early copy out the same way, and a browser test compares
// the two.
class Home : public Screen {
 public:
  explicit Home(App& owner) : Screen(owner, {.theme = &ui::kNight}) {
    app.device().refresh(platform::device::seconds());
  }

  void draw() override {
    Rect area = page_area();
    const bool has_past = !game_of(app.device().resumable()).empty() ||
                          !game_of(app.device().find(app.device().last_played)).empty();
    if (std::exchange(looked_at_, app.opened_at()) != app.opened_at()) room_ = room_to_resume(has_past);
    const float actions_height = stacked((has_past || !room_.empty() ? 2 : 1) + (is_short() ? 0 : 1));
    tables_.update(app);
    if (!tables_.empty()) return draw_with_tables(area, actions_height);
    if (ui::is_landscape()) {
      Rect left = area.cut_left(area.w * ui::kHomeColumnShare, ui::kHomeColumnGap);
      const Rect actions = left.cut_bottom(actions_height, kGap);
      draw_title(left);
      draw_tiles(area.at_most(area.w, ui::kLandscapeTilesHeight));
      draw_actions(actions);
      return;
    }
    const Rect actions = area.cut_bottom(actions_height, ui::is_compact() ? ui::kTileGap : ui::kTilesMargin);
    const Rect tiles =
        area.cut_bottom(std::min(page_area().h * ui::kTilesHeightShare, ui::kTilesHeight), kGap);
    draw_title(area);
    draw_tiles(tiles);
    draw_actions(actions);
  }

 private:
  static bool is_short() { return ui::is_compact() || ui::is_landscape(); }

  // The last room that is still open, unless a game on this device came after it.
  std::string room_to_resume(bool has_past) const {
    const bool is_older =
        has_past && app.device().evening.last_move > platform::room_memory::latest_seconds();
    return is_older ? "" : platform::room_memory::latest();
  }

  // The picture gets only what « Mes tables » leaves.
  void draw_with_tables(Rect area, float actions_height) {
    Rect rest = ui::is_landscape() ? area.cut_right(area.w / 2, ui::kHomeColumnGap)
                                   : area.cut_bottom(actions_height + (ui::is_compact() ? 160 : 212), kGap);
    Rect bar = area.cut_top(kTouchSize);
    draw_offer(bar);
    ui::heading(bar, text::home_title_in_line(), {.size = 24, .align = ui::Align::Left, .title = true});
    if (const float spare = area.h - tables_.height(area.w); spare >= ui::kPosterHeight)
      ui::draw_poster(ui::home_poster(), area.cut_top(spare));
    tables_.draw(app, area);
    const Rect actions = rest.cut_bottom(actions_height, ui::kTileGap);
    draw_tiles(rest.at_most(rest.w, ui::kLandscapeTilesHeight));
    draw_actions(actions);
  }

  void draw_title(Rect area) {
    const bool is_tall = ui::whole_screen().h >= ui::kTallHeight;
    Rect bar = Rect(area).cut_top(kTouchSize);
    const ui::TextStyle style{.size = is_tall ? ui::kTallHomeTitleSize : ui::kHomeTitleSize,
                              .align = is_tall ? ui::Align::Center : ui::Align::Left,
                              .title = true};
    const Rect tagline = area.cut_bottom(ui::kTaglineHeight);
    Rect picture = is_tall ? Rect{} : area.cut_right(area.w * ui::kPosterWidthShare);
    const Rect title = area.cut_bottom(style.size * 2.3F);
    if (!is_tall) picture.cut_top(kTouchSize);
    // The picture glides aside for an offer. It starts where the page's early screen has it.
    const bool has_offer =
        platform::updates::ready() || platform::install::offer() != platform::InstallOffer::None;
    const float aside = ui::smooth("offer", has_offer && ui::reached(made_at_ + 0.2) ? kTouchSize : 0);
    ui::draw_poster(ui::home_poster(), is_tall ? area.cut_bottom(area.h - aside)
                                               : picture.cut_bottom(std::min(picture.h, ui::kPosterHeight)));
    ui::heading(title, text::home_title(), style);
    ui::text(tagline, text::home_tagline(),
             {.size = is_tall ? 17.F : 15.F, .color = ui::kMuted, .align = style.align});
    draw_offer(bar);
  }

  // Offers a new release or the installation. It is done here so as never to interrupt a game.
  void draw_offer(Rect& bar) {
    if (platform::updates::ready()) {
      if (ui::button(bar.cut_right(132), text::update(), {.look = ui::Look::Gold, .size = 15})) update();
    } else if (platform::install::offer() != platform::InstallOffer::None &&
               ui::button(bar.cut_right(100), text::install(), {.size = 15})) {
      install();
    }
  }

  void install() {
    if (platform::install::offer() == platform::InstallOffer::Prompt) return platform::install::prompt();
    app.open(
        dialog(app, {.title = text::install_title(), .body = text::install_steps(!app.store().is_blank())}));
  }

  // Updating reloads the page, which would lose a game that could not be saved.
  void update() {
    if (!app.store().is_unsaved()) return platform::updates::apply();
    app.open(dialog(app, {.title = text::unsaved_title(),
                          .body = text::unsaved_body(),
                          .accept = text::later(),
                          .decline = text::update_anyway(),
                          .on_decline = platform::updates::apply}));
  }

  void draw_tiles(Rect area) {
    const int count = static_cast<int>(app.code().games().size());
    for (int index = 0; index < count; ++index) {
      const TileLook& tile = app.code().games()[index].tile;
      if (game_tile(area.row(index, count, ui::kTileGap), tile, subtitle_of(tile)))
        app.open_when_loaded(tile.id, &GameEntry::setup);
    }
  }

  std::string subtitle_of(const TileLook& tile) const {
    const LocalTable* table = app.device().find(tile.id);
    const GameEntry* game = app.code().find_entry(tile.id);
    std::vector<std::string> notes;
    if (table != nullptr && table->is_unfinished()) notes.emplace_back(text::game_under_way());
    if (game != nullptr && game->tile_note != nullptr) notes.push_back(game->tile_note(*table));
    std::erase(notes, "");
    return notes.empty() ? tile.about() : text::joined(notes, text::kTagSeparator);
  }

  // Empty if the save is of a game that this build does not list.
  GameId game_of(const LocalTable* table) const {
    const TileLook* tile = table != nullptr ? app.code().find_tile(table->id) : nullptr;
    return tile != nullptr ? tile->id : "";
  }

  void draw_actions(Rect area) {
    if (!room_.empty()) {
      const std::string words = text::resume_in_room(room_);
      if (ui::button(area.cut_top(kButtonHeight, kGap), words,
                     {.look = ui::Look::Gold, .name = text::resume_game(), .hint = words})) {
        app.open(room_gate(app, {.code = room_}));
      }
    } else if (const GameId id = game_of(app.device().resumable()); !id.empty()) {
      const GameEntry* game = app.code().find_entry(id);
      const std::string words = game != nullptr && game->resume_words != nullptr
                                    ? game->resume_words(app.table(id))
                                    : text::resume_game();
      if (ui::main_button(area.cut_top(kButtonHeight, kGap), words))
        app.open_when_loaded(id, &GameEntry::resume);
    } else if (const GameId last = game_of(app.device().find(app.device().last_played));
               !last.empty() && ui::button(area.cut_top(kButtonHeight, kGap), text::last_result())) {
      app.when_loaded(
          last, [&owner = app, last] { owner.open(owner.game(last).recap(owner, owner.session(last))); });
    }
    const Rect join =
        is_short() ? area.cut_left((area.w - 2 * kGap) / 3, kGap) : area.cut_top(kButtonHeight, kGap);
    const ui::ButtonStyle style{.size = is_short() ? 15.F : 17.F};
    if (ui::button(join, text::join_a_room(), style)) app.open(room_gate(app, {}));
    if (ui::button(area.column(0, 2, kGap), text::how_to_play(), style)) app.open(tutorial_menu(app));
    if (ui::button(area.column(1, 2, kGap), text::settings(), style)) app.open_settings();
  }

  MyTables tables_;
  // The code of the room to resume. It is looked up each time the home screen comes back.
  std::string room_;
  double looked_at_ = 0;
  double made_at_ = ui::now();
};

}  // namespace

ScreenPtr home(App& app) { return std::make_unique<Home>(app); }

}  // namespace cartes::screens
