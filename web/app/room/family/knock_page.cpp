#include "app/room/family/screens.h"
#include "people/names.h"

namespace cartes::screens::rooms {
namespace {

// The leader says who it is: a player who lost their seat, someone new, or nobody to let in.
class KnockPage : public Screen {
 public:
  KnockPage(App& owner, RoomSessionPtr room, room::Knock knock)
      : Screen(owner, {.is_side_page = true}), room_(std::move(room)), knock_(std::move(knock)) {}

  void draw() override {
    const TableView& table = room_->table();
    ui::List list(begin_page(app, text::knock_title()).at_most(460, 1e4), text::knock_title());
    list.paragraph(text::knock_from(text::isolated(knock_.name), !knock_.name.empty(), knock_.watch),
                   {.size = 20});
    list.paragraph(text::knock_note(), kNote);
    const std::vector<ChairId>& chairs = room_->family().recoverable;
    const auto is_namesake = [&](ChairId chair) {
      return name_key(table.find_chair(chair)->name) == name_key(knock_.name);
    };
    for (const ChairId chair : chairs) {
      if (is_namesake(chair)) draw_seat(list, chair, ui::Look::Gold);
    }
    const ui::Look look = std::ranges::any_of(chairs, is_namesake) ? ui::Look::Plain : ui::Look::Gold;
    if (table.leads() &&
        ui::button(list.next(64), text::admit_button(),
                   {.look = look, .detail = text::admit_note(knock_.watch || table.is_full())}))
      answer({.kind = Kind::Admit, .knock = knock_.id});
    for (const ChairId chair : chairs) {
      if (!is_namesake(chair)) draw_seat(list, chair, ui::Look::Plain);
    }
    if (table.leads() && ui::button(list.next(48), text::turn_away()))
      answer({.kind = Kind::TurnAway, .knock = knock_.id});
  }

 private:
  void answer(const room::Request& request) {
    if (room_->ask(request)) app.close();
  }

  void draw_seat(ui::List& list, ChairId chair, ui::Look look) {
    const ui::ScopedId scope(static_cast<int>(chair));
    const std::string name = name_at(room_->table(), chair);
    if (!ui::button(list.next(64), text::it_is(name), {.look = look, .detail = text::it_is_note()})) return;
    app.open(dialog(
        app,
        {.title = text::recovery_title(),
         .body = text::recovery_warning(name),
         .accept = text::give_seat_back(),
         .on_accept = [this, chair] { answer({.kind = Kind::Admit, .chair = chair, .knock = knock_.id}); },
         .decline = text::cancel(),
         .destroys = true}));
  }

  RoomSessionPtr room_;
  room::Knock knock_;
};

}  // namespace

ScreenPtr knock_page(App& app, RoomSessionPtr room, room::Knock knock) {
  return std::make_unique<KnockPage>(app, std::move(room), std::move(knock));
}

}  // namespace cartes::screens::rooms
