#include "app/room/television/screens.h"
#include "platform/rooms.h"

namespace cartes::screens::rooms {
namespace {

void draw_chair_tile(Rect box, const TableView& table, const Chair& chair) {
  const bool leads = chair.chair == table.leader;
  const std::string name = leads ? text::name_and_detail(chair.name, text::tag_leader()) : chair.name;
  ui::report({.role = ui::Role::Text, .box = box, .label = with_presence(name, chair.presence)});
  ui::fill(box, ui::kRaised, 12);
  if (leads) ui::outline(box, ui::kGold, 12);
  box = box.inset(8, 3);
  ui::emoji(box.cut_left(box.h, 8), sign_or_face(chair.presence, chair.emoji));
  if (table.has_alcohol && chair.abstains) ui::emoji(box.cut_right(24), "💧");
  ui::label(box, text::isolated(chair.name), {.size = box.h > 50 ? 30.F : 22.F, .align = ui::Align::Left});
}

// Every chair has its place, so the empty ones show how many more can come.
void draw_chair_grid(Rect area, const TableView& table) {
  const int most = table.traits().max_players;
  const int columns = most > 6 ? 2 : 1;
  const int rows = (most + columns - 1) / columns;
  for (int place = 0; place < most; ++place) {
    const Rect box = area.row(place / columns, rows, 5).column(place % columns, columns, 6);
    if (place < std::ssize(table.chairs)) {
      draw_chair_tile(box, table, table.chairs[place]);
    } else {
      ui::outline(box, ui::kRaised, 12);
    }
  }
}

}  // namespace

std::string next_game_words(const TableView& table) {
  const std::string leader = name_at(table, table.leader);
  if (table.leader == kNoChair) return text::first_phone_leads();
  if (table.awaited != kNoChair) return text::turn_of_absent(leader);
  return table.can_deal() ? text::waiting_for(leader, !table.seats.empty()) : text::waiting_for_players();
}

void draw_television_lobby(App& app, Rect area, const RoomSession& room, std::string_view qr_code,
                           std::string_view link) {
  const TableView& table = room.table();
  Rect left = area.cut_left(std::min(area.h - 66, area.w * 0.45F), 28);
  const Rect picture = left.cut_top(left.w, 4);
  draw_qr_code(picture, qr_code);
  ui::report_image(picture, text::qr_code_of(link));
  if (platform::rooms::is_link_local()) {
    ui::text(left, text::link_is_local(), {.size = 16, .color = ui::kError});
  } else {
    ui::text(left.cut_top(32), text::scan_to_play(), {.size = 24});
    ui::label(left, link, {.size = 18, .color = ui::kMuted});
  }

  Rect code = area.cut_top(76, 6);
  ui::report_image(code, text::name_with_amount(text::room_code(), room.code()));
  ui::label(code.cut_left(96, 12), text::room_code(),
            {.size = 22, .color = ui::kMuted, .align = ui::Align::Left});
  ui::label(code, room.code(), {.size = 68, .color = ui::kGold, .align = ui::Align::Left, .title = true});
  const auto rules_words = app.game(room.game()).rules_words;
  if (table.has_alcohol)
    ui::text(area.cut_bottom(22), text::alcohol_warning(), {.size = 16, .color = ui::kMuted});
  if (rules_words != nullptr) ui::text(area.cut_bottom(26), rules_words(table.rules.options), {.size = 18});
  ui::text(area.cut_bottom(34, 6), next_game_words(table), {.size = 22, .color = ui::kGold});
  draw_chair_grid(area, table);
}

}  // namespace cartes::screens::rooms
