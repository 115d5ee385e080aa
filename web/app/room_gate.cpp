#include "app/room_gate.h"

#include "platform/loading.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

using platform::Download;

class RoomGate : public Screen {
 public:
  RoomGate(App& owner, RoomTarget target)
      : Screen(owner, {.is_behind_early_invite = true}), target_(std::move(target)) {
    platform::rooms::load();
  }

  void draw() override {
    const Download code = platform::rooms::code();
    if (has_failed(code)) platform::preload_page::close_invite();
    if (!has_failed(code)) {
      draw_message_page(app, text::several_phones(), text::connecting());
      if (code == Download::Ready) app.replace(enter_(app, target_));
    } else if (code == Download::Gone || platform::updates::ready()) {
      if (draw_message_page(app, text::several_phones(), text::room_needs_update(), text::update()))
        platform::updates::apply();
    } else if (draw_message_page(app, text::several_phones(), text::rooms_unreachable(), text::retry())) {
      platform::rooms::load();
    }
  }

 private:
  RoomTarget target_;
  // A direct call would bring the rooms' code into the first download, and fail the build.
  decltype(&rooms_entry) volatile enter_ = rooms_entry;
};

}  // namespace

ScreenPtr room_gate(App& app, RoomTarget target) {
  return std::make_unique<RoomGate>(app, std::move(target));
}

bool draw_message_page(App& app, std::string_view title, std::string_view message, std::string_view action) {
  Rect body = begin_page(app, title);
  const Rect button = action.empty() ? Rect{} : cut_actions(body, kButtonHeight);
  ui::text(body.inset(12, 0).at_most(body.w, 200), message, {.size = 20});
  return !action.empty() && ui::main_button(button, action);
}

}  // namespace cartes::screens
