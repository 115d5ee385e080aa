#include "app/room/entrance.h"
#include "platform/rooms.h"
#include "platform/services.h"
#include "room/errors.h"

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
  if (why == "too_many_rooms" || why == "too_many_tries") return {text::too_many_tries(), text::retry()};
  if (why == error::kNoSuchRoom) return {text::no_such_room(), text::another_code()};
  if (why == error::kUpdateNeeded) return {text::room_needs_update(), text::update()};
  if (why == error::kReplaced) return {text::room_is_elsewhere(), text::room_play_here()};
  return {why == error::kTooManyWatchers ? text::too_many_watchers() : text::room_refuses(), text::retry()};
}

class RoomErrorScreen : public Screen {
 public:
  RoomErrorScreen(App& owner, RoomTarget target, std::string_view why)
      : Screen(owner, {}), target_(std::move(target)), why_(why), words_(words_for(why)) {
    if (why == error::kNoSuchRoom || why == kRoomClosed) platform::room_memory::forget(target_.code);
    ui::announce(words_.message);
  }

  void draw() override {
    if (!draw_message_page(app, text::several_phones(), words_.message, words_.action)) return;
    if (why_ == error::kUpdateNeeded) return platform::updates::apply();
    app.replace(why_ == error::kNoSuchRoom ? code_form(app, target_.code) : entrance(app, target_));
  }

 private:
  RoomTarget target_;
  std::string why_;
  Words words_;
};

}  // namespace

ScreenPtr error_screen(App& app, const RoomTarget& target, std::string_view error) {
  return std::make_unique<RoomErrorScreen>(app, target, error);
}

}  // namespace cartes::screens::rooms
