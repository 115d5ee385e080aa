// A seat's private link, which brings it to another device or back to someone who lost theirs.
#include "app/room/family/screens.h"
#include "platform/family_tables.h"
#include "platform/rooms.h"
#include "room/code.h"

namespace cartes::screens::rooms {
namespace {

class LinkPage : public Screen {
 public:
  LinkPage(App& owner, RoomSessionPtr room, ChairId chair)
      : Screen(owner, {.is_side_page = true}),
        room_(std::move(room)),
        chair_(chair),
        is_own_(chair == room_->table().you) {}

  void draw() override {
    const std::string name = name_at(room_->table(), chair_);
    const std::string title = is_own_ ? text::own_link_title() : text::issued_link_title(name);
    ui::List list(begin_page(app, title).at_most(460, 1e4), title);
    const std::string key = room_->outbox().holds(Kind::Link) ? "" : room_->key_of(chair_);
    if (key.empty()) return draw_without_link(list, name);
    const std::string place = room::with_key(room_->code(), key);
    if (std::exchange(place_, place) != place) modules_ = platform::rooms::qr_code(place);
    list.paragraph(is_own_ ? text::own_link_note() : text::issued_link_note(name));
    const Rect picture = list.next(ui::is_compact() || ui::is_landscape() ? 150 : 220);
    draw_qr_code(picture.centered(picture.h, picture.h), modules_);
    ui::report_image(picture, text::private_qr_code());
    const Rect row = list.next(kButtonHeight);
    if (ui::main_button(row.column(0, 2, kGap), text::copy_link())) platform::rooms::copy_link(place);
    if (ui::button(row.column(1, 2, kGap), text::send_link()))
      platform::rooms::invite(
          is_own_ ? text::own_link_words(room_->name()) : text::issued_link_words(room_->name()), place);
    if (!is_own_) return;
    list.paragraph(text::own_link_in_app(), kNote);
    list.paragraph(text::device_count(room_->family().devices, room::kMaxDevices), kNote);
    if (!ui::button(list.next(48), text::renew_link())) return;
    app.open(dialog(app, {.title = text::renew_link_title(),
                          .body = text::renew_link_body(),
                          .accept = text::renew_link(),
                          .on_accept = [room = room_,
                                        chair = chair_] { room->ask({.kind = Kind::Link, .chair = chair}); },
                          .decline = text::cancel(),
                          .destroys = true}));
  }

 private:
  void draw_without_link(ui::List& list, const std::string& name) {
    if (is_own_ && !std::exchange(has_asked_, true)) room_->enqueue({.kind = Kind::Link});
    list.paragraph(
        is_own_ || room_->outbox().holds(Kind::Link) ? text::connecting() : text::issued_link_used(name), {});
  }

  RoomSessionPtr room_;
  ChairId chair_;
  bool is_own_;
  bool has_asked_ = false;
  std::string place_;
  std::string modules_;
};

class RecoveryPage : public Screen {
 public:
  RecoveryPage(App& owner, RoomSessionPtr room)
      : Screen(owner, {.is_side_page = true}), room_(std::move(room)) {}

  void draw() override {
    ui::List list(begin_page(app, text::recovery_title()).at_most(460, 1e4), text::recovery_title());
    list.paragraph(text::recovery_note());
    for (const ChairId chair : room_->family().recoverable) {
      const ui::ScopedId scope(static_cast<int>(chair));
      const std::string name = name_at(room_->table(), chair);
      const bool is_issued = !room_->key_of(chair).empty();
      if (!ui::button(list.next(kButtonHeight),
                      is_issued ? text::see_issued_link(name) : text::issue_link(name), {.size = 16}))
        continue;
      is_issued ? app.open(link_page(app, room_, chair)) : confirm(chair, name);
    }
  }

 private:
  void confirm(ChairId chair, const std::string& name) {
    const Callback issue = [&owner = app, room = room_, chair] {
      if (room->ask({.kind = Kind::Link, .chair = chair})) owner.open(link_page(owner, room, chair));
    };
    app.open(dialog(app, {.title = text::recovery_title(),
                          .body = text::recovery_warning(name),
                          .accept = text::issue_link_accept(),
                          .on_accept = issue,
                          .decline = text::cancel(),
                          .destroys = true}));
  }

  RoomSessionPtr room_;
};

}  // namespace

ScreenPtr link_page(App& app, RoomSessionPtr room, ChairId chair) {
  return std::make_unique<LinkPage>(app, std::move(room), chair);
}

void offer_own_link(App& app, const RoomSessionPtr& room) {
  const ChairId chair = room->table().you;
  if (!room->key_of(chair).empty() || !platform::family_tables::take_offer(room->code(), "link")) return;
  app.open(dialog(app, {.title = text::keep_link_title(),
                        .body = text::keep_link_offer(),
                        .accept = text::own_link_title(),
                        .on_accept = [&app, room, chair] { app.open(link_page(app, room, chair)); },
                        .decline = text::later()}));
}

ScreenPtr recovery_page(App& app, RoomSessionPtr room) {
  return std::make_unique<RecoveryPage>(app, std::move(room));
}

}  // namespace cartes::screens::rooms
