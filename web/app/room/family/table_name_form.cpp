#include "app/room/family/screens.h"
#include "people/names.h"

namespace cartes::screens::rooms {
namespace {

class TableNameForm : public Screen {
 public:
  TableNameForm(App& owner, RoomSessionPtr room)
      : Screen(owner, {.is_side_page = true}), room_(std::move(room)), name_(room_->family().summary.name) {}

  void draw() override {
    ui::List list(begin_page(app, text::rename_table()).at_most(460, 1e4), text::rename_table());
    const bool is_usable = draw_table_name(list, name_, "");
    const Rect save = list.next(kButtonHeight);
    app.keep_clear(save);
    if (ui::button(save, text::confirm(), {.look = ui::Look::Gold, .enabled = is_usable}) &&
        room_->ask({.kind = Kind::Rename, .name = name_}))
      app.close();
  }

 private:
  RoomSessionPtr room_;
  std::string name_;
};

}  // namespace

bool draw_table_name(ui::List& list, std::string& name, std::string_view hint) {
  const bool is_too_long = is_longer_than(name, room::kMaxTableNameLength);
  if (draw_field(list, text::table_name_label(), hint, name, is_too_long)) ui::wake_in(0);
  if (is_too_long) draw_warning(list, text::name_over_limit(room::kMaxTableNameLength));
  return !is_too_long;
}

ScreenPtr table_name_form(App& app, RoomSessionPtr room) {
  return std::make_unique<TableNameForm>(app, std::move(room));
}

}  // namespace cartes::screens::rooms
