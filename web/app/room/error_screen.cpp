#include "app/room/entrance.h"
#include "cards/lists.h"
#include "platform/family_tables.h"
#include "platform/rooms.h"
#include "platform/services.h"
#include "room/errors.h"
#include "room/limits.h"

namespace cartes::screens::rooms {
namespace {

struct Words {
  std::string message;
  std::string action;
};

// The errors that room/errors.h does not name come from the worker, or from platform/room-connection.js.
Words words_for(std::string_view why) {
  if (why == "no_rooms" || why == "foreign_origin") return {text::no_rooms_here()};
  if (why == kUnreachable) return {text::rooms_unreachable(), text::retry()};
  if (why == "busy") return {text::rooms_busy(), text::retry()};
  if (why == kRoomClosed) return {text::room_has_closed()};
  if (why == "too_many_rooms" || contains(error::kOutages, why)) return {outage_words(why), text::retry()};
  if (why == error::kUnreadableRoom) return {text::room_is_damaged(), text::retry()};
  if (why == error::kNoSuchRoom) return {text::no_such_room(), text::another_code()};
  if (why == error::kLinkRevoked) return {text::link_was_revoked(), text::ask_to_enter()};
  if (why == error::kTurnedAway) return {text::was_turned_away()};
  if (why == error::kTooManyDevices) return {text::too_many_devices(room::kMaxDevices)};
  if (why == error::kLeaderMustAgree) return {text::knock_sent(), text::retry()};
  if (why == error::kUpdateNeeded) return {text::room_needs_update(), text::update()};
  if (why == error::kReplaced) return {text::room_is_elsewhere(), text::room_play_here()};
  return {why == error::kTooManyWatchers ? text::too_many_watchers() : text::room_refuses(), text::retry()};
}

class RoomErrorScreen : public Screen {
 public:
  RoomErrorScreen(App& owner, RoomTarget target, std::string_view why)
      : Screen(owner, {}), target_(std::move(target)), why_(why), words_(words_for(why)) {
    const bool is_gone = why == error::kNoSuchRoom || why == kRoomClosed;
    // A host's mistake can hide a table for a while, so only the player gives up its token.
    offers_to_forget_ = is_gone && platform::family_tables::has(target_.code);
    if (offers_to_forget_) {
      words_ = {text::table_is_gone(), text::forget_table()};
    } else if (is_gone || why == error::kLinkRevoked || why == error::kTurnedAway ||
               why == error::kTooManyDevices) {
      platform::family_tables::forget(target_.code);
    }
    ui::announce(words_.message);
  }

  void draw() override {
    // Whoever runs the server restores a room by its code.
    const std::string title =
        why_ == error::kUnreadableRoom ? text::room_title(target_.code) : text::several_phones();
    if (!draw_message_page(app, title, words_.message, words_.action)) return;
    if (offers_to_forget_) {
      platform::family_tables::forget(target_.code);
      return app.open_from_home(nullptr);
    }
    if (why_ == error::kUpdateNeeded) return platform::updates::apply();
    app.replace(why_ == error::kNoSuchRoom ? code_form(app, target_.code) : entrance(app, target_));
  }

 private:
  RoomTarget target_;
  std::string why_;
  Words words_;
  bool offers_to_forget_ = false;
};

}  // namespace

std::string outage_words(std::string_view error) {
  return error == error::kServerFull      ? text::server_is_full()
         : error == error::kStorageFailed ? text::server_cannot_store()
                                          : text::too_many_tries();
}

ScreenPtr error_screen(App& app, const RoomTarget& target, std::string_view error) {
  return std::make_unique<RoomErrorScreen>(app, target, error);
}

}  // namespace cartes::screens::rooms
