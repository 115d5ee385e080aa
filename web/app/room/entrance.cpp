#include "app/room/entrance.h"

#include "app/phone_owner.h"
#include "app/room/owner_form.h"
#include "app/room/stay.h"
#include "evening/names.h"
#include "platform/loading.h"
#include "platform/rooms.h"
#include "room/code.h"

namespace cartes::screens::rooms {
namespace {

namespace line = platform::rooms;
namespace memory = platform::room_memory;

// The form for a room that is known to be there, or that can be created.
class Doorstep : public Screen {
 public:
  Doorstep(App& owner, RoomWish wish, room::Invitation invitation)
      : Screen(owner, {.theme = owner.game(invitation.game).theme, .is_behind_early_invite = true}),
        wish_(std::move(wish)),
        invitation_(std::move(invitation)),
        form_(owner_form(owner)) {}

  void draw() override {
    take_over_from_page();
    if (is_creating_) await_code();
    const std::string title = wish_.create ? text::several_phones() : text::room_title(wish_.code);
    if (stay_) return stay_->draw_connecting(title);
    if (is_creating_) return void(draw_message_page(app, title, text::connecting()));
    ui::List list(begin_page(app, title, invitation_.game).at_most(460, 1e4), title);
    draw_welcome(list);
    if (invitation_.is_full) {
      list.paragraph(text::full_but_watch());
    } else if (form_.draw(list, invitation_.has_alcohol, wish_.create ? text::create_room() : text::join())) {
      accept();
    }
    if (invitation_.has_alcohol && !invitation_.is_full) draw_sips_so_far(app, list, form_, wish_.code);
    const ui::Look look = invitation_.is_full ? ui::Look::Gold : ui::Look::Plain;
    if (!wish_.create && ui::button(list.next(kButtonHeight), text::watch_only(), {.look = look}))
      stay_ = Stay::begin(app, wish_.code, {.watch = true});
    if ((invitation_.is_under_way || invitation_.awaits_round) && !invitation_.is_full)
      list.paragraph(joining_words(invitation_.game), kNote);
    if (invitation_.has_alcohol) list.paragraph(text::alcohol_warning(), kNote);
    list.paragraph(text::room_privacy(), kNote);
  }

 private:
  // The page's own form stays up for as long as someone is filling it in.
  void take_over_from_page() {
    const platform::EarlyInvite invite = platform::preload_page::invite_state();
    if (invite == platform::EarlyInvite::InUse) return;
    if (invite == platform::EarlyInvite::Watch) stay_ = Stay::begin(app, wish_.code, {.watch = true});
    if (invite == platform::EarlyInvite::Join) {
      form_.name = typed_name(platform::preload_page::invite_name());
      form_.abstains = platform::preload_page::invite_abstains();
      form_.was_switched = platform::preload_page::invite_was_switched();
      if (!invitation_.is_full && !clean_name(form_.name).empty() && !is_name_too_long(form_.name)) accept();
    }
    platform::preload_page::close_invite();
  }

  void draw_welcome(ui::List& list) const {
    ui::heading(list.next(ui::is_compact() ? 40 : 56, 0), app.game(invitation_.game).name(),
                {.size = 40, .title = true}, 2);
    const std::string words = wish_.create ? text::create_room_note()
                              : invitation_.leader.empty()
                                  ? text::invited()
                                  : text::invited_by(text::isolated(invitation_.leader));
    list.paragraph(words, {.size = wish_.create ? 16.F : 20.F});
  }

  void accept() {
    settle_owner(app, form_, invitation_.game, [this](std::vector<room::Request> requests) {
      requests_ = std::move(requests);
      is_creating_ = wish_.create.has_value();
      if (is_creating_) return line::create(facts_of(invitation_.game).id);
      enter(wish_.code);
    });
  }

  void enter(const std::string& code) {
    room::Request hello{.name = form_.name};
    if (invitation_.game == GameKind::Sec) {
      const Owner owner = read_owner(app);
      hello.abstains = is_abstaining(owner, app.lobby(), form_.name);
      hello.drunk = sips_outside(owner, app.lobby(), form_.name, code).total();
    }
    stay_ = Stay::begin(app, code, hello, requests_);
  }

  void await_code() {
    const std::string news = line::take();
    if (news.empty()) return;
    is_creating_ = false;
    if (!news.starts_with(line::kCreated)) return app.replace(setback(app, wish_, error_in(news)));
    // The room starts with the choices made on this phone's set-up screen.
    requests_.push_back({.kind = room::Request::Kind::SetRules,
                         .rules = {.sec = app.lobby().sec_options(), .rami = app.lobby().rami_choice()}});
    enter(news.substr(line::kCreated.size()));
  }

  RoomWish wish_;
  room::Invitation invitation_;
  NameForm form_;
  std::vector<room::Request> requests_;
  bool is_creating_ = false;
  std::shared_ptr<Stay> stay_;
};

// Asks the server about the room. A phone that has been there before goes straight back in.
class Approach : public Screen {
 public:
  Approach(App& owner, RoomWish wish)
      : Screen(owner, {.is_behind_early_invite = true}), wish_(std::move(wish)) {
    if (memory::knows(wish_.code)) {
      stay_ = Stay::begin(app, wish_.code, {.name = memory::name(), .watch = true});
    } else {
      while (!line::take().empty()) continue;
      line::look(wish_.code);
    }
  }

  void draw() override {
    if (stay_) return stay_->draw_connecting(text::several_phones());
    draw_message_page(app, text::several_phones(), text::connecting());
    const std::string news = line::take();
    if (news.empty()) return;
    const std::optional<room::Told> told = room::read_told(news);
    const auto* invitation = told ? std::get_if<room::Invitation>(&*told) : nullptr;
    if (invitation != nullptr) return app.replace(std::make_unique<Doorstep>(app, wish_, *invitation));
    if (news != line::kServer || !wish_.create) return app.replace(setback(app, wish_, error_in(news)));
    const room::Invitation own{.game = *wish_.create,
                               .has_alcohol = app.game(*wish_.create).has_alcohol(app.lobby())};
    app.replace(std::make_unique<Doorstep>(app, wish_, own));
  }

 private:
  RoomWish wish_;
  std::shared_ptr<Stay> stay_;
};

}  // namespace

ScreenPtr entrance(App& app, const RoomWish& wish) {
  if (wish.create) return std::make_unique<Approach>(app, wish);
  const std::optional<std::string> code = room::read_code(wish.code);
  if (!code) return code_form(app, typed_name(wish.code));
  return std::make_unique<Approach>(app, RoomWish{.code = *code});
}

}  // namespace cartes::screens::rooms
