#include "app/room/entrance.h"
#include "platform/rooms.h"
#include "platform/services.h"
#include "room/terms.h"

namespace cartes::screens::rooms {
namespace {

namespace error = room::error;

struct Words {
  std::string message;
  std::string action;
};

// The errors that core/room does not name come from the worker, or from platform/room-line.js.
Words words_for(std::string_view why) {
  if (why == "no_rooms" || why == "foreign_origin") return {text::no_rooms_here()};
  if (why == "unreachable") return {text::rooms_unreachable(), text::retry()};
  if (why == "busy") return {text::rooms_busy(), text::retry()};
  if (why == kRoomClosed) return {text::room_has_closed()};
  if (why == "too_many_rooms" || why == "too_many_tries") return {text::too_many_tries(), text::retry()};
  if (why == error::kNoSuchRoom) return {text::no_such_room(), text::another_code()};
  if (why == error::kUpdateNeeded) return {text::room_needs_update(), text::update()};
  if (why == error::kReplaced) return {text::room_is_elsewhere(), text::room_play_here()};
  return {why == error::kTooManyWatchers ? text::too_many_watchers() : text::room_refuses(), text::retry()};
}

class Setback : public Screen {
 public:
  Setback(App& owner, RoomWish wish, std::string_view why)
      : Screen(owner, {}), wish_(std::move(wish)), why_(why), words_(words_for(why)) {
    if (why == error::kNoSuchRoom || why == kRoomClosed) platform::room_memory::forget(wish_.code);
    ui::announce(words_.message);
  }

  void draw() override {
    if (!draw_message_page(app, text::several_phones(), words_.message, words_.action)) return;
    if (why_ == error::kUpdateNeeded) return platform::updates::apply();
    app.replace(why_ == error::kNoSuchRoom ? code_form(app, wish_.code) : entrance(app, wish_));
  }

 private:
  RoomWish wish_;
  std::string why_;
  Words words_;
};

}  // namespace

ScreenPtr setback(App& app, const RoomWish& wish, std::string_view error) {
  return std::make_unique<Setback>(app, wish, error);
}

}  // namespace cartes::screens::rooms
