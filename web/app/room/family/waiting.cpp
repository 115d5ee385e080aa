// What a player can do about someone else's turn.
#include "app/room/family/screens.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens::rooms {
namespace {

bool waits_for_another(const RoomSession& room) {
  const room::Summary& summary = room.family().summary;
  const std::vector<Chair>& seats = room.table().seats;
  const auto mover = std::ranges::find(seats, summary.turn_of, &Chair::name);
  return summary.status == room::Summary::Status::Waiting && !room.table().only_watches() &&
         mover != seats.end() && mover->presence != Presence::Computer &&
         mover->presence != Presence::StandIn;
}

void nudge(const RoomSession& room) {
  platform::rooms::invite(text::nudge_message(text::isolated(room.family().summary.turn_of), room.name()),
                          room.code());
}

void offer_stand_in(App& app, const RoomSessionPtr& room) {
  const ChairId chair = room->table().awaited;
  app.open(dialog(app, {.title = text::overdue_title(),
                        .body = text::overdue_body(name_at(room->table(), chair)),
                        .accept = text::nudge_button(),
                        .on_accept = [room] { nudge(*room); },
                        .decline = text::ask_stand_in(),
                        .on_decline = [room, chair] { room->stop_waiting(chair); },
                        .is_outdated = [room, chair] { return room->table().awaited != chair; }}));
}

}  // namespace

void draw_wait(App& app, ui::List& list, const RoomSessionPtr& room) {
  if (!waits_for_another(*room)) return;
  const room::FamilyView& family = room->family();
  const std::string words = text::turn_since(platform::device::date(family.waiting_since));
  if (ui::button(list.next(64), text::nudge_person(text::isolated(family.summary.turn_of)),
                 {.detail = words}))
    room->table().may_stop_waiting() ? offer_stand_in(app, room) : nudge(*room);
}

// For its first day, a turn needs no hurrying.
void draw_wait_button(App& app, Rect box, const RoomSessionPtr& room) {
  const bool is_late = waits_for_another(*room) &&
                       platform::device::seconds() - room->family().waiting_since >= room::kDayMs / 1000;
  if (!ui::button(box, is_late ? text::nudge_button() : text::leave_a_word(), {.key = "wait"})) return;
  if (!is_late) return app.open(words_page(app, room));
  room->table().may_stop_waiting() ? offer_stand_in(app, room) : nudge(*room);
}

}  // namespace cartes::screens::rooms
