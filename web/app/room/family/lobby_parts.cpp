// What a family table adds to the lobby.
#include "app/room/family/screens.h"
#include "app/shortcut_tile.h"

namespace cartes::screens::rooms {

void draw_knocks(App& app, ui::List& list, const RoomSessionPtr& room) {
  for (const room::Knock& knock : room->family().knocks) {
    const ui::ScopedId scope(static_cast<int>(knock.id));
    const std::string words = text::knock_from(text::isolated(knock.name), !knock.name.empty(), knock.watch);
    if (ui::button(list.next(kButtonHeight), words, {.look = ui::Look::Gold, .size = 16}))
      app.open(knock_page(app, room, knock));
  }
}

void draw_family_tiles(App& app, ui::List& list, const RoomSessionPtr& room) {
  const Rect row = list.next(kShortcutHeight);
  const int unread = room->family().summary.unread_words;
  if (shortcut_tile(row.column(0, 3, 6), "📖", text::book_title(),
                    text::matches_in_book(room->book().match_count)))
    app.open(book_page(app, room));
  if (shortcut_tile(row.column(1, 3, 6), "💬", text::words_tile(),
                    unread > 0 ? text::unread_count(unread)
                               : text::words_kept(static_cast<int>(room->book().words.size()))))
    app.open(words_page(app, room));
  if (shortcut_tile(row.column(2, 3, 6), "☀️", text::table_daily(), daily_state(*room)))
    app.open(daily_page(app, room));
}

void draw_own_seat(App& app, ui::List& list, const RoomSessionPtr& room) {
  if (room->table().only_watches()) return;
  list.section(text::own_seat());
  draw_notifications(app, list, room);
  if (ui::link_row(list.next(66), text::own_link_title(), text::own_link_summary()))
    app.open(link_page(app, room, room->table().you));
  if (!room->family().recoverable.empty() &&
      ui::link_row(list.next(66), text::recovery_title(), text::recovery_summary()))
    app.open(recovery_page(app, room));
}

void draw_table_care(App& app, ui::List& list, const RoomSessionPtr& room) {
  list.paragraph(text::table_lifespan(room::kFamilyKeptDays), kNote);
  if (!room->table().leads()) return;
  if (ui::button(list.next(48), text::rename_table())) app.open(table_name_form(app, room));
  if (room->family().visitors > 0 &&
      ui::button(list.next(48), text::send_watchers_away(room->family().visitors)))
    room->ask({.kind = Kind::TurnAway});
  if (!ui::button(list.next(48), text::erase_table())) return;
  app.open(dialog(app, {.title = text::erase_table_title(),
                        .body = text::erase_table_body(),
                        .accept = text::erase_table(),
                        .on_accept = [room] { room->erase(); },
                        .decline = text::cancel(),
                        .destroys = true}));
}

}  // namespace cartes::screens::rooms
