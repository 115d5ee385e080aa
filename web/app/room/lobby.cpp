#include "app/level_sheet.h"
#include "app/room/family/screens.h"
#include "app/room_gate.h"
#include "platform/rooms.h"
#include "text/levels.h"

namespace cartes::screens::rooms {
namespace {

std::string presence_words(const Chair& chair) {
  switch (chair.presence) {
    case Presence::Here: return text::tag_here();
    case Presence::Expected:
    case Presence::Away: return text::tag_away();
    case Presence::Guest: return text::tag_guest();
    case Presence::StandIn: return text::tag_stand_in();
    case Presence::Computer: break;
  }
  return text::tag_computer(text::level_name(chair.bot.value_or(Level::Normal)));
}

class LobbyScreen : public Screen {
 public:
  LobbyScreen(App& owner, RoomSessionPtr room, bool is_over_table)
      : Screen(owner, {.theme = owner.tile(room->game()).theme, .keeps_awake = !room->table().is_over_days}),
        room_(std::move(room)),
        game_(owner.game(room_->game())),
        qr_code_(platform::rooms::qr_code(room_->code())),
        is_over_table_(is_over_table) {}

  void draw() override {
    if (table().is_behind && table().only_watches()) return room_->catch_up();
    if (table().is_behind) return app.open_from_home(game_.recap(app, room_));
    Rect body = begin_page(
        app, is_family() ? room_->name() : text::room_of_game(app.tile(room_->game()).name()), room_->game());
    Rect side = cut_actions(body, ui::is_landscape() ? body.h : kButtonHeight);
    const Rect action = side.cut_bottom(kButtonHeight, kGap);
    if (ui::is_landscape()) draw_invitation(side.at_most(side.w, kInvitationHeight));
    {
      ui::List list(body, text::room_button());
      const bool is_closed = is_family() && room_->family().is_closed;
      if (!is_closed) draw_invitation(list);
      if (is_family()) {
        draw_knocks(app, list, room_);
        draw_family_tiles(app, list, room_);
        draw_wait(app, list, room_);
      }
      draw_people(list);
      draw_removed(list);
      if (is_family()) draw_own_seat(app, list, room_);
      draw_rules(list);
      if (is_closed) {
        draw_invitation(list);
        list.paragraph(text::table_is_closed(), kNote);
      }
      if (is_family()) draw_table_care(app, list, room_);
      draw_exits(list);
    }
    draw_action(action);
  }

  std::vector<text::Topic> help_topics() const override {
    std::vector<text::Topic> topics = game_.help(table(), table().is_unfinished());
    if (is_family()) topics.insert(topics.begin(), {text::family_table(), text::family_table_help()});
    return topics;
  }

 private:
  static constexpr float kInvitationHeight = 156;

  const TableView& table() const { return room_->table(); }
  bool is_family() const { return table().is_over_days; }
  bool is_playing(ChairId chair) const {
    return table().is_unfinished() && table().find_seat(chair) != nullptr;
  }

  void draw_invitation(ui::List& list) {
    if (!ui::is_landscape()) draw_invitation(list.next(ui::is_compact() ? 128 : kInvitationHeight));
    if (platform::rooms::is_link_local()) list.paragraph(text::link_is_local(), kNote);
  }

  void draw_invitation(Rect box) {
    ui::fill(box, ui::kPanel, ui::kRadius);
    box = box.inset(10, 10);
    const Rect picture = box.cut_left(std::min(box.h, box.w * 0.46F), 12);
    draw_qr_code(picture.centered(picture.w, picture.w), qr_code_);
    if (ui::control({.box = picture, .label = text::qr_code_name()}).tapped)
      app.open(qr_sheet(app, room_->code()));
    if (ui::button(box.cut_bottom(kTouchSize + 2, 4), text::invite(),
                   {.look = table().has_enough_players() ? ui::Look::Plain : ui::Look::Gold,
                    .name = text::invite_name()})) {
      platform::rooms::invite(is_family()
                                  ? text::table_invitation_words(room_->name())
                                  : text::invitation_words(app.tile(room_->game()).name(), room_->code()),
                              room_->code());
    }
    ui::report_image(box, text::name_with_amount(text::room_code(), room_->code()));
    ui::label(box.cut_top(box.h * 0.3F), text::room_code(), {.size = 14, .color = ui::kMuted});
    ui::label(box, room_->code(), {.size = 36, .color = ui::kGold, .title = true});
  }

  std::string tags_of(const Chair& chair) const {
    const ChairId id = chair.chair;
    std::vector<std::string> tags{id != table().you ? presence_words(chair) : text::tag_you()};
    if (id == table().leader) tags.emplace_back(is_family() ? text::tag_leads_table() : text::tag_leader());
    if (table().has_alcohol && chair.abstains) tags.emplace_back(text::abstains_tag());
    if (table().is_unfinished() && !is_playing(id)) tags.emplace_back(text::tag_next_game());
    return text::joined(tags, text::kTagSeparator);
  }

  void draw_chair(Rect row, const Chair& chair, int place) {
    const Player& player = chair;
    const ui::ScopedId scope(static_cast<int>(player.chair));
    const bool is_mine = player.chair == table().you;
    const bool is_leader = table().leads();
    ui::fill(row, is_mine ? ui::kRaised : ui::kPanel, ui::kRadius);
    const Rect cross = row.cut_right(is_leader ? kTouchSize : 0);
    const Rect up = row.cut_right(is_leader ? kTouchSize : 8);
    const std::string tags = tags_of(chair);
    const bool is_editable = is_mine ? table().may_rename || table().has_alcohol
                                     : is_leader && chair.presence == Presence::Guest && table().has_alcohol;
    if (!is_editable) {
      ui::report({.role = ui::Role::Text, .box = row, .label = text::name_and_detail(player.name, tags)});
    } else if (ui::control({.box = row, .label = text::edit_player(player.name), .hint = tags}).tapped) {
      app.open(chair_form(app, room_, player.chair, !is_mine));
    }
    const Rect face = row.cut_left(52).centered(38, 38);
    ui::emoji(face, player.emoji);
    if (chair.presence == Presence::Here) ui::disc(face.max() - ImVec2(3, 5), 5, ui::kSuccess);
    if (is_editable) ui::emoji(row.cut_right(26).centered(20, 20), "✏️");
    row = row.inset(0, 5);
    const bool is_gone = !presence_sign(chair.presence).empty();
    ui::label(row.cut_bottom(22), tags,
              {.size = 13, .color = is_gone ? ui::kError : ui::kMuted, .align = ui::Align::Left});
    ui::label(row, text::isolated(player.name), {.align = ui::Align::Left});
    if (!is_leader) return;
    if (ui::icon_button(up, ui::Icon::Up, text::move_player_up(player.name), place > 0, 0)) {
      room_->ask({.kind = Kind::Place, .chair = player.chair, .place = place - 1});
      ui::guard_against_double_tap();
    }
    if (!is_mine && ui::icon_button(cross, ui::Icon::Close, text::remove_player(player.name), true, 0))
      remove(chair);
  }

  std::string removal_words(const Chair& chair) const {
    std::vector<std::string> words;
    if (is_playing(chair.chair)) {
      words.emplace_back(removal_stops(table().traits(), std::ssize(table().chairs) - 1)
                             ? text::remove_stops_game()
                         : table().traits().has_computers ? text::remove_for_computer()
                                                          : text::remove_goes_on());
    }
    words.emplace_back(chair.presence == Presence::Guest ? text::remove_guest()
                       : is_family()                     ? text::remove_from_table()
                                                         : text::remove_holds());
    return text::joined(words, " ");
  }

  const char* leaving_words() const {
    if (is_family() && table().deal > 0 &&
        std::ranges::count_if(table().chairs, [](const Chair& chair) { return !chair.bot; }) == 1)
      return text::leave_erases_table();
    if (!is_playing(table().you)) return text::leave_frees_chair();
    const auto is_another_phone = [&](const Chair& chair) {
      return chair.chair != table().you && is_playing(chair.chair) && !chair.bot &&
             chair.presence != Presence::Guest;
    };
    if (std::ranges::none_of(table().chairs, is_another_phone)) return text::leave_stops_game();
    if (table().traits().has_computers) return text::leave_for_computer();
    return std::ssize(table().chairs) > table().traits().min_players ? text::leave_goes_on()
                                                                     : text::leave_for_leader();
  }

  void remove(const Chair& chair) {
    const Callback ask = [room = room_, id = chair.chair] { room->ask({.kind = Kind::Remove, .chair = id}); };
    ui::guard_against_double_tap();
    if (chair.presence == Presence::Computer) return ask();
    app.open(dialog(app, {.title = text::remove_title(text::isolated(chair.name)),
                          .body = removal_words(chair),
                          .accept = text::remove_accept(),
                          .on_accept = ask,
                          .decline = text::cancel(),
                          .destroys = true}));
  }

  void draw_people(ui::List& list) {
    const int count = static_cast<int>(table().chairs.size());
    list.section(text::players_among(count, table().traits().max_players));
    for (int place = 0; place < count; ++place) draw_chair(list.next(58, 6), table().chairs[place], place);
    if (table().is_removed && table().is_playing) list.paragraph(text::removal_holds(), kNote);
    if (table().watchers > 0) list.paragraph(text::watcher_count(table().watchers), kNote);
    if (!table().leads() || table().is_full()) return;
    const bool has_computers = table().traits().has_computers;
    if (ui::button(list.next(48), has_computers ? text::add_computer() : text::add_guest()))
      app.open(has_computers ? computer_sheet() : chair_form(app, room_, kNoChair, true));
  }

  ScreenPtr computer_sheet() {
    std::vector<LevelChoice> choices;
    choices.reserve(std::size(kOfferedLevels));
    for (const Level level : kOfferedLevels)
      choices.push_back({level, text::as_label(text::level_name(level))});
    return level_sheet(app, text::computer_title(), std::move(choices),
                       [room = room_](std::optional<Level> level) {
                         room->ask({.kind = Kind::Add, .level = level});
                         return true;
                       });
  }

  void draw_removed(ui::List& list) {
    if (!table().removed.empty()) list.section(text::removed_title());
    for (const Player& player : table().removed) {
      const ui::ScopedId scope(static_cast<int>(player.chair));
      if (!ui::button(list.next(48), text::readmit(text::isolated(player.name)),
                      {.size = 16, .face = player.emoji}))
        continue;
      room_->ask({.kind = Kind::Readmit, .chair = player.chair});
      ui::guard_against_double_tap();
    }
  }

  void draw_rules(ui::List& list) {
    list.section(text::room_rules());
    game_.draw_rules(app, list, room_);
    if (!table().leads() && table().leader != kNoChair)
      list.paragraph(text::chosen_by(name_at(table(), table().leader)), kNote);
    const Chair* mine = table().find_chair(table().you);
    bool abstains = mine != nullptr && mine->abstains;
    if (mine != nullptr && table().has_alcohol &&
        ui::switch_row(list, text::i_abstain(), text::abstains_note(), abstains))
      room_->ask({.kind = Kind::Abstain, .abstains = abstains});
  }

  void draw_exits(ui::List& list) {
    list.next(0);
    if (table().leads() && table().is_unfinished() && ui::button(list.next(48), text::stop_game())) {
      app.open(dialog(app, {.title = text::stop_game_title(),
                            .body = text::stop_game_body(),
                            .accept = text::stop_game(),
                            .on_accept = [room = room_] { room->stop(); },
                            .decline = text::cancel(),
                            .destroys = true}));
    }
    const char* leave = is_family() ? text::leave_table() : text::leave_room();
    if (!ui::button(list.next(48), leave)) return;
    if (table().you == kNoChair) return room_->leave();
    app.open(dialog(app, {.title = is_family() ? text::leave_table_title() : text::leave_room_title(),
                          .body = leaving_words(),
                          .accept = leave,
                          .on_accept = [room = room_] { room->leave(); },
                          .decline = text::stay(),
                          .destroys = true}));
  }

  void draw_action(Rect box) {
    if (table().is_removed && !table().is_playing) {
      ui::text(box, text::removal_holds(), {.size = 14, .color = ui::kGold});
    } else if (table().you == kNoChair && !table().is_removed && !table().is_full()) {
      if (ui::main_button(box, text::take_a_chair())) app.open(chair_form(app, room_, kNoChair, false));
    } else if (is_over_table_ && table().is_playing) {
      if (ui::main_button(box, is_family() ? text::back_to_game() : text::back_to_table())) app.close();
    } else {
      if (draw_next_game(*room_, box, table().awaits_round ? text::next_round() : text::start_game()))
        room_->deal();
    }
  }

  RoomSessionPtr room_;
  const GameEntry& game_;
  std::string qr_code_;
  bool is_over_table_;
};

}  // namespace

ScreenPtr lobby(App& app, RoomSessionPtr room, bool is_over_table) {
  return std::make_unique<LobbyScreen>(app, std::move(room), is_over_table);
}

}  // namespace cartes::screens::rooms
