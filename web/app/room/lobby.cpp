#include "app/name_form.h"
#include "app/room/stay.h"
#include "app/room_gate.h"
#include "platform/rooms.h"
#include "text/levels.h"

namespace cartes::screens::rooms {
namespace {

using enum room::Request::Kind;

std::string presence_words(const room::Chair& chair) {
  switch (chair.presence) {
    case Presence::Here: return text::tag_here();
    case Presence::Away: return text::tag_away();
    case Presence::Guest: return text::tag_guest();
    case Presence::StandIn: return text::tag_stand_in();
    case Presence::Computer: break;
  }
  return text::tag_computer(text::level_name(chair.player.bot.value_or(rami::Level::Normal)));
}

class LobbyScreen : public Screen {
 public:
  LobbyScreen(App& owner, StayPtr stay, bool is_over_table)
      : Screen(owner, {.theme = owner.game(stay->hall().game).theme, .keeps_awake = true}),
        stay_(std::move(stay)),
        game_(owner.game(hall().game)),
        qr_code_(platform::rooms::qr_code(stay_->code())),
        is_over_table_(is_over_table) {}

  void draw() override {
    if (stay_->is_behind()) return app.open_from_home(game_.room_recap(app, stay_));
    Rect body = begin_page(app, text::room_of_game(game_.name()), game_.kind);
    Rect side = cut_actions(body, ui::is_landscape() ? body.h : kButtonHeight);
    const Rect action = side.cut_bottom(kButtonHeight, kGap);
    if (ui::is_landscape()) draw_invitation(side.at_most(side.w, kInvitationHeight));
    {
      ui::List list(body, text::room_button());
      if (!ui::is_landscape()) draw_invitation(list.next(ui::is_compact() ? 128 : kInvitationHeight));
      if (platform::rooms::is_link_local()) list.paragraph(text::link_is_local(), kNote);
      draw_people(list);
      draw_removed(list);
      draw_rules(list);
      draw_exits(list);
    }
    draw_action(action);
  }

  std::vector<text::Topic> help_topics() const override { return game_.room_rules(hall()); }

 private:
  static constexpr float kInvitationHeight = 156;

  const room::Hall& hall() const { return stay_->hall(); }
  bool is_playing(room::ChairId chair) const {
    return is_unfinished(hall()) && find_chair(hall().table, chair) != nullptr;
  }

  void draw_invitation(Rect box) {
    ui::fill(box, ui::kPanel, ui::kRadius);
    box = box.inset(10, 10);
    const Rect picture = box.cut_left(std::min(box.h, box.w * 0.46F), 12);
    draw_qr_code(picture.centered(picture.w, picture.w), qr_code_);
    if (ui::control({.box = picture, .label = text::qr_code_name()}).tapped)
      app.open(qr_sheet(app, stay_->code()));
    if (ui::button(box.cut_bottom(kTouchSize + 2, 4), text::invite(),
                   {.look = has_enough_players(hall()) ? ui::Look::Plain : ui::Look::Gold,
                    .name = text::invite_name()})) {
      platform::rooms::invite(text::invitation_words(game_.name(), stay_->code()), stay_->code());
    }
    ui::report_image(box, text::name_with_amount(text::room_code(), stay_->code()));
    ui::label(box.cut_top(box.h * 0.3F), text::room_code(), {.size = 14, .color = ui::kMuted});
    ui::label(box, stay_->code(), {.size = 36, .color = ui::kGold, .title = true});
  }

  std::string tags_of(const room::Chair& chair) const {
    const room::ChairId id = chair.player.id;
    std::vector<std::string> tags{id == hall().you ? text::tag_you() : presence_words(chair)};
    if (id == hall().leader) tags.emplace_back(text::tag_leader());
    if (hall().has_alcohol && chair.player.abstains) tags.emplace_back(text::abstains_tag());
    if (is_unfinished(hall()) && !is_playing(id)) tags.emplace_back(text::tag_next_game());
    return text::joined(tags, text::kTagSeparator);
  }

  void draw_chair(Rect row, const room::Chair& chair, int place) {
    const Player& player = chair.player;
    const ui::ScopedId scope(static_cast<int>(player.id));
    const bool is_mine = player.id == hall().you;
    const bool is_leader = leads(hall());
    ui::fill(row, is_mine ? ui::kRaised : ui::kPanel, ui::kRadius);
    const Rect cross = row.cut_right(is_leader ? kTouchSize : 0);
    const Rect up = row.cut_right(is_leader ? kTouchSize : 8);
    const std::string tags = tags_of(chair);
    const bool is_editable = is_mine ? hall().may_rename || hall().has_alcohol
                                     : is_leader && chair.presence == Presence::Guest && hall().has_alcohol;
    if (!is_editable) {
      ui::report({.role = ui::Role::Text, .box = row, .label = text::name_and_detail(player.name, tags)});
    } else if (ui::control({.box = row, .label = text::edit_player(player.name), .hint = tags}).tapped) {
      app.open(chair_form(app, stay_, player.id, !is_mine));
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
      stay_->ask({.kind = Place, .chair = player.id, .place = place - 1});
      ui::guard_against_double_tap();
    }
    if (!is_mine && ui::icon_button(cross, ui::Icon::Close, text::remove_player(player.name), true, 0))
      remove(chair);
  }

  std::string removal_words(const room::Chair& chair) const {
    std::vector<std::string> words;
    if (is_playing(chair.player.id)) {
      words.emplace_back(room::removal_stops(hall().game, std::ssize(hall().chairs) - 1)
                             ? text::remove_stops_game()
                         : facts_of(hall().game).has_computers ? text::remove_for_computer()
                                                               : text::remove_goes_on());
    }
    words.emplace_back(chair.presence == Presence::Guest ? text::remove_guest() : text::remove_holds());
    return text::joined(words, " ");
  }

  const char* leaving_words() const {
    if (!is_playing(hall().you)) return text::leave_frees_chair();
    const auto is_another_phone = [&](const room::Chair& chair) {
      return chair.player.id != hall().you && is_playing(chair.player.id) && !chair.player.bot &&
             chair.presence != Presence::Guest;
    };
    if (std::ranges::none_of(hall().chairs, is_another_phone)) return text::leave_stops_game();
    if (facts_of(hall().game).has_computers) return text::leave_for_computer();
    return std::ssize(hall().chairs) > min_players(hall().game) ? text::leave_goes_on()
                                                                : text::leave_for_leader();
  }

  void remove(const room::Chair& chair) {
    const Callback ask = [stay = stay_, id = chair.player.id] { stay->ask({.kind = Remove, .chair = id}); };
    ui::guard_against_double_tap();
    if (chair.presence == Presence::Computer) return ask();
    app.open(dialog(app, {.title = text::remove_title(text::isolated(chair.player.name)),
                          .body = removal_words(chair),
                          .accept = text::remove_accept(),
                          .on_accept = ask,
                          .decline = text::cancel(),
                          .destroys = true}));
  }

  void draw_people(ui::List& list) {
    const int count = static_cast<int>(hall().chairs.size());
    list.section(text::players_among(count, max_players(game_.kind)));
    for (int place = 0; place < count; ++place) draw_chair(list.next(58, 6), hall().chairs[place], place);
    if (hall().is_removed && hall().is_under_way) list.paragraph(text::removal_holds(), kNote);
    if (hall().watchers > 0) list.paragraph(text::watcher_count(hall().watchers), kNote);
    if (!leads(hall()) || is_full(hall())) return;
    const bool has_computers = facts_of(game_.kind).has_computers;
    if (ui::button(list.next(48), has_computers ? text::add_computer() : text::add_guest()))
      app.open(has_computers ? computer_sheet(app, stay_) : chair_form(app, stay_, room::kNoChair, true));
  }

  void draw_removed(ui::List& list) {
    if (!hall().removed.empty()) list.section(text::removed_title());
    for (const Player& player : hall().removed) {
      const ui::ScopedId scope(static_cast<int>(player.id));
      if (!ui::button(list.next(48), text::readmit(text::isolated(player.name)),
                      {.size = 16, .face = player.emoji}))
        continue;
      stay_->ask({.kind = Readmit, .chair = player.id});
      ui::guard_against_double_tap();
    }
  }

  void draw_rules(ui::List& list) {
    list.section(text::room_rules());
    game_.draw_room_rules(app, list, stay_);
    if (!leads(hall()) && hall().leader != room::kNoChair)
      list.paragraph(text::chosen_by(stay_->leader_name()), kNote);
    const room::Chair* mine = find_chair(hall().chairs, hall().you);
    bool abstains = mine != nullptr && mine->player.abstains;
    if (mine != nullptr && hall().has_alcohol &&
        ui::switch_row(list, text::i_abstain(), text::abstains_note(), abstains))
      stay_->ask({.kind = Abstain, .abstains = abstains});
  }

  void draw_exits(ui::List& list) {
    list.next(0);
    if (leads(hall()) && is_unfinished(hall()) && ui::button(list.next(48), text::stop_game())) {
      app.open(dialog(app, {.title = text::stop_game_title(),
                            .body = text::stop_game_body(),
                            .accept = text::stop_game(),
                            .on_accept = [stay = stay_] { stay->stop_game(); },
                            .decline = text::cancel(),
                            .destroys = true}));
    }
    if (!ui::button(list.next(48), text::leave_room())) return;
    if (hall().you == room::kNoChair) return stay_->leave();
    app.open(dialog(app, {.title = text::leave_room_title(),
                          .body = leaving_words(),
                          .accept = text::leave_room(),
                          .on_accept = [stay = stay_] { stay->leave(); },
                          .decline = text::stay(),
                          .destroys = true}));
  }

  void draw_action(Rect box) {
    if (hall().is_removed && !hall().is_under_way) {
      ui::text(box, text::removal_holds(), {.size = 14, .color = ui::kGold});
    } else if (hall().you == room::kNoChair && !hall().is_removed && !is_full(hall())) {
      if (ui::main_button(box, text::take_a_chair())) app.open(chair_form(app, stay_, room::kNoChair, false));
    } else if (is_over_table_ && hall().is_under_way) {
      if (ui::main_button(box, text::back_to_table())) app.close();
    } else {
      stay_->draw_next_game(box, hall().awaits_round ? text::next_round() : text::start_game());
    }
  }

  StayPtr stay_;
  const GameEntry& game_;
  std::string qr_code_;
  bool is_over_table_;
};

}  // namespace

ScreenPtr lobby(App& app, StayPtr stay, bool is_over_table) {
  return std::make_unique<LobbyScreen>(app, std::move(stay), is_over_table);
}

}  // namespace cartes::screens::rooms
