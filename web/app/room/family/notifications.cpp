// Asking to be told « C'est à vous », and saying why a phone cannot be.
#include "app/room/family/screens.h"
#include "platform/family_tables.h"

namespace cartes::screens::rooms {
namespace {

using platform::PushState;

void explain_install(App& app, const RoomSessionPtr& room) {
  app.open(dialog(app, {.title = text::push_title(),
                        .body = text::push_needs_install(),
                        .accept = text::own_link_title(),
                        .on_accept = [&app, room] { app.open(link_page(app, room, room->table().you)); },
                        .decline = text::later()}));
}

}  // namespace

bool offer_notifications(App& app, const RoomSessionPtr& room) {
  const PushState state = platform::family_tables::push_state(room->code());
  if ((state != PushState::Off && state != PushState::NeedsInstall) ||
      !platform::family_tables::take_offer(room->code(), "push"))
    return false;
  if (state == PushState::NeedsInstall) {
    explain_install(app, room);
    return true;
  }
  app.open(dialog(app, {.title = text::push_title(),
                        .body = text::push_offer(),
                        .accept = text::push_switch(),
                        .on_accept = [code = room->code()] { platform::family_tables::set_push(code, true); },
                        .decline = text::later()}));
  return true;
}

void draw_notifications(App& app, ui::List& list, const RoomSessionPtr& room) {
  const PushState state = platform::family_tables::push_state(room->code());
  if (state == PushState::None || state == PushState::Denied)
    return list.paragraph(state == PushState::None ? text::push_none() : text::push_denied(), kNote);
  if (state == PushState::NeedsInstall) {
    if (ui::link_row(list.next(66), text::push_switch(), text::push_in_app_only()))
      explain_install(app, room);
    return;
  }
  bool is_on = state == PushState::On || state == PushState::Pending;
  const char* note = state == PushState::Pending  ? text::push_pending()
                     : state == PushState::Failed ? text::push_failed()
                                                  : text::push_note();
  if (ui::switch_row(list, text::push_switch(), note, is_on))
    platform::family_tables::set_push(room->code(), is_on);
}

}  // namespace cartes::screens::rooms
