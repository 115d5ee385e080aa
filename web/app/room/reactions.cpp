#include <array>

#include "app/room/room_session.h"

namespace cartes::screens::rooms {
namespace {

struct Look {
  std::string_view face;
  text::Phrase words;
};

// In the order of room::Reaction.
constexpr std::array<Look, room::kReactionCount> kLooks{{
    {"👏", text::reaction_bravo},
    {"😂", text::reaction_laugh},
    {"😮", text::reaction_wow},
    {"😭", text::reaction_ouch},
    {"⏳", text::reaction_hurry},
    {"🙏", text::reaction_thanks},
}};

class Reactions : public Screen {
 public:
  Reactions(App& owner, RoomSessionPtr room) : Screen(owner, {.is_sheet = true}), room_(std::move(room)) {}

  void draw() override {
    const int rows = ui::is_landscape() ? 1 : 2;
    const int columns = room::kReactionCount / rows;
    Sheet sheet(app, text::room_menu_title(), rows * (72 + kGap) + kButtonHeight);
    if (ui::button(sheet.body.cut_bottom(kButtonHeight, kGap), text::see_room())) {
      app.close();
      room_->open_lobby();
    }
    for (int index = 0; index < room::kReactionCount; ++index) {
      const Rect box = sheet.body.row(index / columns, rows, kGap).column(index % columns, columns, kGap);
      const Look& look = kLooks.at(index);
      const ui::Touch touch = ui::control({.box = box, .label = look.words()});
      const ui::ScopedTransform transformed(ui::press_transform(box, touch));
      ui::fill(box, ui::kRaised, ui::kRadius);
      Rect inside = box.inset(4, 5);
      ui::label(inside.cut_bottom(20), look.words(), {.size = 14});
      ui::emoji(inside, look.face);
      if (!touch.tapped) continue;
      room_->ask({.kind = Kind::React, .reaction = static_cast<room::Reaction>(index)});
      app.close();
    }
  }

 private:
  RoomSessionPtr room_;
};

}  // namespace

std::string_view reaction_face(room::Reaction reaction) { return kLooks.at(static_cast<int>(reaction)).face; }
const char* reaction_words(room::Reaction reaction) { return kLooks.at(static_cast<int>(reaction)).words(); }

ScreenPtr reactions(App& app, RoomSessionPtr room) {
  // A watcher sends no reaction.
  if (room->table().only_watches()) return lobby(app, std::move(room), true);
  return std::make_unique<Reactions>(app, std::move(room));
}

}  // namespace cartes::screens::rooms
