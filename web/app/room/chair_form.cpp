#include "app/phone_owner.h"
#include "app/room/owner_form.h"
#include "app/room/stay.h"

namespace cartes::screens::rooms {
namespace {

using enum room::Request::Kind;

class ChairForm : public Screen {
 public:
  ChairForm(App& owner, StayPtr stay, room::ChairId chair, bool is_for_guest)
      : Screen(owner, {}),
        stay_(std::move(stay)),
        chair_(chair),
        form_(chair != room::kNoChair ? NameForm{.is_for_guest = is_for_guest}
              : is_for_guest          ? guest_form(owner)
                                      : owner_form(owner)),
        title_(is_for_guest ? text::guest_title() : text::take_a_chair()) {
    const room::Chair* known = find_chair(stay_->hall().chairs, chair);
    if (known == nullptr) return;
    form_.name = known->player.name;
    form_.abstains = known->player.abstains;
    form_.may_rename = !is_for_guest && stay_->hall().may_rename;
    title_ = text::isolated(form_.name);
  }

  void draw() override {
    ui::List list(begin_page(app, title_).at_most(460, 1e4), title_);
    const bool is_new_guest = form_.is_for_guest && chair_ == room::kNoChair;
    const bool abstained = form_.abstains;
    const bool accepted = form_.draw(list, stay_->hall().has_alcohol,
                                     is_new_guest ? text::add_guest_accept() : text::confirm());
    // Someone who stops drinking must not have to confirm it.
    if (chair_ != room::kNoChair && form_.abstains != abstained)
      stay_->ask({.kind = Abstain, .abstains = form_.abstains, .chair = chair_});
    if (is_new_guest) list.paragraph(text::guest_note(), kNote);
    if (stay_->hall().has_alcohol) draw_sips_so_far(app, list, form_, stay_->code());
    if (accepted) send();
  }

 private:
  void send() {
    if (!form_.may_rename) return app.close();
    if (form_.is_for_guest) {
      if (stay_->add_guest(form_.name, form_.abstains)) app.close();
      return;
    }
    settle_owner(app, form_, stay_->hall().game, [this](const std::vector<room::Request>& requests) {
      if (!stay_->sit(form_.name)) return;
      for (const room::Request& request : requests) stay_->ask(request);
      app.close();
    });
  }

  StayPtr stay_;
  room::ChairId chair_;
  NameForm form_;
  std::string title_;
};

}  // namespace

ScreenPtr chair_form(App& app, StayPtr stay, room::ChairId chair, bool is_for_guest) {
  return std::make_unique<ChairForm>(app, std::move(stay), chair, is_for_guest);
}

}  // namespace cartes::screens::rooms
