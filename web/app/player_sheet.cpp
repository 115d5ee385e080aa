#include "app/player_sheet.h"

#include "people/names.h"

namespace cartes::screens {
namespace {

class PlayerSheet : public Screen {
 public:
  PlayerSheet(App& owner, GameId game, int seat, PlayerRow extra)
      : Screen(owner, {.is_sheet = true}), game_(game), seat_(seat), extra_(std::move(extra)) {}

  void draw() override {
    const Player player = app.table(game_).lineup().players[seat_];
    const int columns = Sheet::content_width() >= 12 * kTouchSize  ? 12
                        : Sheet::content_width() >= 8 * kTouchSize ? 8
                                                                   : 6;
    const int rows = player.bot ? 0 : kEmoji.size() / columns;
    const float grid_height = rows * 48.F;
    const Sheet sheet(app, text::isolated(player.name),
                      grid_height + kGap + (extra_.draw ? extra_.height + kGap : 0) + kButtonHeight);
    ui::List list(sheet.body, text::player_label());
    const Rect grid = list.next(grid_height);
    if (!player.bot) draw_emoji(grid, columns, player.emoji);
    if (extra_.draw) extra_.draw(list.next(extra_.height), seat_, player);
    draw_order(list.next(kButtonHeight));
  }

 private:
  void draw_emoji(Rect grid, int columns, std::string_view current) {
    const int count = kEmoji.size();
    for (int index = 0; index < count; ++index) {
      const Rect cell = grid.row(index / columns, count / columns, 0).column(index % columns, columns, 0);
      const std::string_view face = kEmoji.at(index);
      if (ui::control({.role = ui::Role::Toggle, .box = cell, .label = face, .on = face == current}).tapped) {
        app.table(game_).set_emoji(seat_, face);
      }
      if (face == current) ui::outline(cell.centered(kTouchSize, kTouchSize), ui::kGold, 14);
      ui::emoji(cell.centered(36, 36), face);
    }
  }

  void draw_order(Rect row) {
    const int count = static_cast<int>(app.table(game_).roster().size());
    const bool up = ui::button(row.column(0, 3, kGap), text::move_up(), {.enabled = seat_ > 0, .size = 15});
    ui::text(row.column(1, 3, kGap), text::place_among(seat_ + 1, count), {.size = 14, .color = ui::kMuted});
    const bool down =
        ui::button(row.column(2, 3, kGap), text::move_down(), {.enabled = seat_ + 1 < count, .size = 15});
    if (!up && !down) return;
    const int from = std::exchange(seat_, seat_ + (up ? -1 : 1));
    app.table(game_).move_player(from, seat_);
  }

  GameId game_;
  int seat_;
  PlayerRow extra_;
};

}  // namespace

ScreenPtr player_sheet(App& app, GameId game, int seat, PlayerRow extra) {
  return std::make_unique<PlayerSheet>(app, game, seat, std::move(extra));
}

}  // namespace cartes::screens
