#include "app/room/entrance.h"

#include "app/my_tables.h"
#include "app/phone_owner.h"
#include "app/room/family/screens.h"
#include "app/room/owner_form.h"
#include "app/room/television/screens.h"
#include "people/names.h"
#include "platform/loading.h"
#include "platform/rooms.h"
#include "room/code.h"

namespace cartes::screens::rooms {
namespace {

namespace line = platform::rooms;
namespace memory = platform::room_memory;

// The error of a `refused` frame.
std::string error_in(std::string_view frame) {
  const std::optional<room::ServerMessage> message = room::read_server_message(frame);
  const auto* refused = message ? std::get_if<room::Refused>(&*message) : nullptr;
  return refused != nullptr ? refused->error : std::string(error::kUpdateNeeded);
}

// The form for a room that is known to be there, or that can be created.
class JoinForm : public Screen {
 public:
  JoinForm(App& owner, RoomTarget target, room::Invitation invitation)
      : Screen(owner, {.theme = owner.tile(invitation.game).theme, .is_behind_early_invite = true}),
        target_(std::move(target)),
        invitation_(std::move(invitation)),
        tile_(owner.tile(invitation_.game)),
        form_(owner_form(owner, tile_.id)) {
    form_.draw_more = [this](ui::List& list) {
      return target_.create.empty() || !is_family() ||
             draw_table_name(list, invitation_.name, text::default_table_name(tile_.name()));
    };
  }

  void draw() override {
    take_over_from_page();
    if (is_creating_) await_code();
    const std::string title =
        !target_.create.empty() ? text::several_phones() : text::room_title(target_.code);
    if (room_) return room_->draw_connecting(title);
    if (is_creating_) return void(draw_message_page(app, title, text::connecting()));
    ui::List list(begin_page(app, title, tile_.id).at_most(460, 1e4), title);
    draw_welcome(list);
    if (invitation_.is_closed) return draw_knock(list);
    if (invitation_.is_full) {
      list.paragraph(text::full_but_watch());
    } else if (form_.draw(list, invitation_.has_alcohol,
                          target_.create.empty() ? text::join()
                          : is_family()          ? text::create_table()
                                                 : text::create_room())) {
      accept();
    }
    if (invitation_.has_alcohol && !invitation_.is_full) draw_sips_so_far(app, tile_.id, list, form_);
    const ui::Look look = invitation_.is_full ? ui::Look::Gold : ui::Look::Plain;
    if (target_.create.empty() && ui::button(list.next(kButtonHeight), text::watch_only(), {.look = look}))
      room_ = RoomSession::begin(app, target_.code, {.watch = true});
    if (!target_.create.empty() && !is_family() && is_wide_screen()) offer_television(list);
    if ((invitation_.is_under_way || invitation_.awaits_round) && !invitation_.is_full)
      list.paragraph(tile_.joining(), kNote);
    if (invitation_.has_alcohol) list.paragraph(text::alcohol_warning(), kNote);
    list.paragraph(is_family() ? text::table_privacy(room::kFamilyKeptDays) : text::room_privacy(), kNote);
  }

 private:
  bool is_family() const { return invitation_.pace == room::RoomPace::Days; }
  const Table& own_table() const { return app.table(tile_.id); }

  // The page's own form stays up for as long as someone is filling it in.
  void take_over_from_page() {
    const platform::EarlyInvite invite = platform::preload_page::invite_state();
    if (invite == platform::EarlyInvite::InUse) return;
    if (invite == platform::EarlyInvite::Watch)
      room_ = RoomSession::begin(app, target_.code, {.watch = true});
    if (invite == platform::EarlyInvite::Join) {
      form_.name = typed_name(platform::preload_page::invite_name());
      form_.abstains = platform::preload_page::invite_abstains();
      form_.was_switched = platform::preload_page::invite_was_switched();
      if (!invitation_.is_full && !clean_name(form_.name).empty() && !is_name_too_long(form_.name)) accept();
    }
    platform::preload_page::close_invite();
  }

  void draw_pace(ui::List& list) {
    const std::array<std::string_view, 2> paces{text::pace_live(), text::pace_days()};
    list.section(text::pace_label());
    if (const auto tapped = ui::segmented_control(list.next(48), paces, static_cast<int>(invitation_.pace),
                                                  text::pace_label()))
      invitation_.pace = static_cast<room::RoomPace>(*tapped);
    list.paragraph(is_family() ? text::pace_days_note() : text::pace_live_note());
  }

  void draw_knock(ui::List& list) {
    if (form_.draw(list, false, text::ask_to_enter())) accept();
    if (name_key(form_.name) == name_key(invitation_.leader))
      list.paragraph(text::leader_is_locked_out(text::isolated(invitation_.leader)),
                     {.size = 15, .color = ui::kGold, .align = ui::Align::Left});
    if (ui::button(list.next(kButtonHeight), text::ask_to_watch()))
      room_ = RoomSession::begin(app, target_.code, {.name = clean_name(form_.name), .watch = true});
    list.paragraph(text::closed_table_own_seat(), kNote);
    list.paragraph(text::table_privacy(room::kFamilyKeptDays), kNote);
  }

  void draw_welcome(ui::List& list) {
    if (!target_.create.empty() && own_table().traits().plays_over_days) return draw_pace(list);
    ui::heading(list.next(ui::is_compact() ? 40 : 56, 0),
                is_family() ? table_name(invitation_.name, target_.code) : tile_.name(),
                {.size = is_family() ? 30.F : 40.F, .title = true}, 2);
    if (is_family() && !invitation_.leader.empty()) {
      const std::string leader = text::isolated(invitation_.leader);
      return list.paragraph(invitation_.is_closed ? text::closed_table_note(leader)
                                                  : text::table_invitation(tile_.name(), leader),
                            {});
    }
    const std::string words = !target_.create.empty() ? text::create_room_note()
                              : invitation_.leader.empty()
                                  ? text::invited()
                                  : text::invited_by(text::isolated(invitation_.leader));
    list.paragraph(words, {.size = !target_.create.empty() ? 16.F : 20.F});
  }

  void offer_television(ui::List& list) {
    if (ui::button(list.next(kButtonHeight), text::as_television(), {.face = "📺"})) {
      is_television_ = is_creating_ = true;
      line::create(tile_.id);
    }
    list.paragraph(text::as_television_note(), kNote);
  }

  void accept() {
    settle_owner(app, form_, tile_.id, [this](std::vector<room::Request> requests) {
      requests_ = std::move(requests);
      is_creating_ = !target_.create.empty();
      if (is_creating_) return line::create(tile_.id);
      enter(target_.code);
    });
  }

  void enter(const std::string& code) {
    if (is_television_) {
      room_ = RoomSession::begin(app, code, {.watch = true}, requests_);
      return room_->set_as_television();
    }
    room::Request hello{.name = form_.name};
    if (own_table().traits().has_sips) {
      const Owner owner = read_owner(app);
      hello.abstains = owner.is_abstaining(own_table(), form_.name);
      hello.drunk = owner.sips_outside(own_table(), form_.name, code).total();
    }
    room_ = RoomSession::begin(app, code, hello, requests_);
  }

  void await_code() {
    const std::string news = line::take();
    if (news.empty()) return;
    is_creating_ = false;
    if (!news.starts_with(line::kCreated)) return app.replace(error_screen(app, target_, error_in(news)));
    // The room starts with the choices made on this phone's set-up screen.
    TableRules rules = own_table().rules();
    own_table().game().suit_to_room(rules.options);
    requests_.push_back(
        {.kind = Kind::SetRules, .rules = room::write_rules(own_table().game(), rules, invitation_.pace)});
    if (is_family()) {
      const bool is_named = !tidy_text(invitation_.name).empty();
      requests_.push_back({.kind = Kind::Rename,
                           .name = is_named ? invitation_.name : text::default_table_name(tile_.name())});
    }
    enter(news.substr(line::kCreated.size()));
  }

  RoomTarget target_;
  room::Invitation invitation_;
  const TileLook& tile_;
  NameForm form_;
  std::vector<room::Request> requests_;
  bool is_creating_ = false;
  bool is_television_ = false;
  std::shared_ptr<RoomSession> room_;
};

// Asks the server about the room. A phone that has been there before goes straight back in.
class RoomLookup : public Screen {
 public:
  RoomLookup(App& owner, RoomTarget target, std::string key = {})
      : Screen(owner, {.is_behind_early_invite = true}), target_(std::move(target)) {
    if (!key.empty()) {
      room_ = RoomSession::begin(app, target_.code, {.name = memory::name(), .key = std::move(key)});
    } else if (memory::knows(target_.code)) {
      room_ = RoomSession::begin(app, target_.code, {.name = memory::name(), .watch = true});
    } else {
      while (!line::take().empty()) continue;
      line::look(target_.code);
    }
  }

  void draw() override {
    if (room_) return room_->draw_connecting(text::several_phones());
    draw_message_page(app, text::several_phones(), text::connecting());
    if (!invitation_) take_answer();
    if (!invitation_) return;
    const platform::Download code = app.code().state(invitation_->game);
    if (code == platform::Download::Ready)
      app.replace(std::make_unique<JoinForm>(app, target_, *invitation_));
    if (has_failed(code))
      app.replace(
          error_screen(app, target_, code == platform::Download::Gone ? error::kUpdateNeeded : kUnreachable));
  }

 private:
  void take_answer() {
    const std::string news = platform::rooms::take();
    if (news.empty()) return;
    const std::optional<room::ServerMessage> message = room::read_server_message(news);
    const auto* invitation = message ? std::get_if<room::Invitation>(&*message) : nullptr;
    if (invitation != nullptr && app.code().find_tile(invitation->game) != nullptr) {
      invitation_ = *invitation;
      app.load(invitation->game);
    } else if (news == platform::rooms::kServer && !target_.create.empty()) {
      const Table& table = app.table(target_.create);
      invitation_ = {.game = std::string(target_.create),
                     .has_alcohol = table.game().counts_sips(table.rules().options),
                     .pace = target_.is_over_days ? room::RoomPace::Days : room::RoomPace::Live};
    } else {
      app.replace(error_screen(app, target_, error_in(news)));
    }
  }

  std::optional<room::Invitation> invitation_;
  RoomTarget target_;
  std::shared_ptr<RoomSession> room_;
};

}  // namespace

ScreenPtr entrance(App& app, const RoomTarget& target) {
  if (!target.create.empty()) return std::make_unique<RoomLookup>(app, target);
  const std::optional<std::string> code = room::read_code(target.code);
  if (!code) return code_form(app, typed_name(target.code));
  return std::make_unique<RoomLookup>(app, RoomTarget{.code = *code},
                                      room::read_key(target.code + line::take_fragment()));
}

}  // namespace cartes::screens::rooms

cartes::screens::ScreenPtr cartes::screens::rooms_entry(App& app, const RoomTarget& target) {
  return rooms::entrance(app, target);
}
