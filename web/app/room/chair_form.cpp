
#include "app/room/owner_form.h"
#include "app/room/room_session.h"

namespace cartes::screens::rooms {
namespace {

class ChairForm : public Screen {
 public:
  ChairForm(App& owner, RoomSessionPtr room, ChairId chair, bool is_for_guest)
      : Screen(owner, {}),
        room_(std::move(room)),
        chair_(chair),
        form_(chair != kNoChair ? NameForm{.is_for_guest = is_for_guest}
              : is_for_guest    ? guest_form(room_)
                                : owner_form(owner, room_->game())),
        title_(is_for_guest ? text::guest_title() : text::take_a_chair()) {
    const Chair* known = room_->table().find_chair(chair);
    if (known == nullptr) return;
    form_.name = known->name;
    form_.abstains = known->abstains;
    form_.may_rename = !is_for_guest && room_->table().may_rename;
    title_ = text::isolated(form_.name);
  }

  void draw() override {
    ui::List list(begin_page(app, title_).at_most(460, 1e4), title_);
    const bool is_new_guest = form_.is_for_guest && chair_ == kNoChair;
    const bool abstained = form_.abstains;
    const bool accepted = form_.draw(list, room_->table().has_alcohol,
                                     is_new_guest ? text::add_guest_accept() : text::confirm());
    // Someone who stops drinking must not have to confirm it.
    if (chair_ != kNoChair && form_.abstains != abstained)
      room_->ask({.kind = Kind::Abstain, .abstains = form_.abstains, .chair = chair_});
    if (is_new_guest) list.paragraph(text::guest_note(), kNote);
    if (room_->table().has_alcohol) draw_sips_so_far(app, room_->game(), list, form_);
    if (accepted) send();
  }

 private:
  void send() {
    if (!form_.may_rename) return app.close();
    if (form_.is_for_guest) {
      if (room_->join(form_.name, form_.abstains)) app.close();
      return;
    }
    settle_owner(app, form_, room_->game(), [this](const std::vector<room::Request>& requests) {
      if (!room_->sit(form_.name)) return;
      for (const room::Request& request : requests) room_->ask(request);
      app.close();
    });
  }

  RoomSessionPtr room_;
  ChairId chair_;
  NameForm form_;
  std::string title_;
};

}  // namespace

ScreenPtr chair_form(App& app, RoomSessionPtr room, ChairId chair, bool is_for_guest) {
  return std::make_unique<ChairForm>(app, std::move(room), chair, is_for_guest);
}

}  // namespace cartes::screens::rooms
