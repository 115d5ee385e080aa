#include "app/extra_part.h"
#include "cards/lists.h"
#include "games/rami/screens.h"
#include "games/rami/table/advice_panel.h"
#include "games/rami/table/banter.h"
#include "games/rami/table/catch_up.h"
#include "games/rami/table/clock_and_score.h"
#include "games/rami/table/curtain.h"
#include "games/rami/table/lesson_offer.h"
#include "games/rami/table/opponent_seats.h"
#include "games/rami/table/table_clock.h"
#include "games/rami/table/table_status.h"
#include "games/rami/table/win_banner.h"
#include "games/rami/text/words.h"
#include "platform/services.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

using rami::EventKind;

constexpr double kLastLook = 2.4;

class RamiPlay : public Screen {
 public:
  RamiPlay(App& owner, SessionPtr session, std::optional<int> real_score)
      : Screen(owner, {.theme = &ui::kFelt, .keeps_awake = !session->table().is_over_days}),
        session_(std::move(session)),
        link_(session_),
        players_(link_.players()),
        board_(owner,
               {.play = [this](const rami::Action& action, const Cards& order) { play(action, order); },
                .reorder = [this](const Cards& hand) { reorder(hand); },
                .refuse = [this](const std::string& why) { board_.warn(why); }}),
        layout_(lay_out()),
        is_looking_back_(link_.view().phase == rami::Phase::Over &&
                         !(table().is_over_days && table().is_end_unseen)),
        real_score_(real_score) {
    // The result is among those pages.
    ExtraPart(kRamiPagesPart).request();
    if (here().has_advice() || table().can_pause) marlene_.request();
    board_.set_players(players_);
    if (table().is_over_days && !is_looking_back_ && link_.view().seat != kNoSeat)
      catch_up_.begin(link_.view(), 0);
    ended_at_ = ui::now();
    if (here().is_first_daily_try()) board_.set_empty_table_text(text::daily_one_try);
    // A round played again starts from a sorted hand, whatever its turn.
    if (const std::optional<Cards> order = is_practice() ? regrouped(link_.view()) : std::nullopt)
      link_.reorder_hand(*order);
    refresh(link_.view().history.empty() ? layout_.stock : Rect{});
    curtain_.lower(Curtain::Reason::NewTurn);
    if (view().history.empty()) banter_.react(view(), players_, {});
  }

  ~RamiPlay() override { ui::forget_announcements(); }

  void draw() override {
    board_.set_assist(table().rules.assist ? Board::Assist::Quick : Board::Assist::None);
    layout_ = lay_out();
    advance();
    layout_ = lay_out();
    for (const Rect& seat : layout_.seats) app.keep_clear(seat.y < layout_.melds.y ? seat : Rect{});
    draw_felt(layout_);
    draw_header();
    const bool hides_status = advice_panel_.draw(layout_, board_);
    lesson_offer_.draw(layout_, static_cast<int>(view().table.size()));
    draw_opponent_seats(layout_, view(), board_.recent_moves(), link_, banter_.speaker(), banter_.mood());
    board_.set_melds_hidden(awaits_marlene() || (here().awaits_hand_over() && curtain_.covers_melds()));
    board_.draw(layout_, !here().is_over() && !here().is_absent() && !catch_up_.is_under_way());
    if (awaits_marlene()) marlene_.await(layout_.melds);
    draw_aside();
    if (catch_up_.is_under_way()) {
      board_.draw_status(layout_.status, text::catching_up(text::isolated(player().name)));
      if (ui::button(layout_.main_button, text::skip_replay(), {.key = "skip"})) skip_catch_up();
    } else if (is_practice() && here().is_over()) {
      board_.draw_status(layout_.status,
                         text::practice_result(view().sheet.rows.back()[viewer()], *real_score_));
      if (ui::main_button(layout_.main_button, text::back_to_review())) app.close();
    } else if (here().awaits_hand_over()) {
      if (curtain_.draw(layout_, player())) lift_curtain();
    } else {
      if (!hides_status) board_.draw_status(layout_.status, here().status());
      draw_tools();
    }
    if (here().is_watching()) ui::text(layout_.hand, text::you_watch(), {.color = ui::kMuted});
    board_.draw_flights();
    if (here().is_over() && !is_looking_back_) draw_win_banner(layout_.melds, view(), players_, ended_at_);
    if (banter_.speaker() != kNoSeat && app.settings().chatter) banter_.draw(place_of(banter_.speaker()));
  }

  std::string place() const override { return place_at(table()); }

  bool work() override { return (!awaits_marlene() && time_.think()) || advice_panel_.think(); }

  std::vector<text::Topic> help_topics() const override {
    return text::rami_rules(with_clock_if(link_.is_timed(), view().rules));
  }

 private:
  TableLayout lay_out() const {
    const rami::View& latest = link_.view();
    const bool has_hand = latest.seat != kNoSeat;
    return lay_out_table(
        {.opponents = static_cast<int>(players_.size()) - (has_hand ? 1 : 0),
         .most_cards = !table().plays_all_seats() && !has_hand ? 1 : latest.rules.cards + 1,
         .extras = (link_.is_timed() ? 1 : 0) + (table().has_lobby || link_.is_shared() ? 1 : 0),
         .melds = static_cast<int>(view().table.size()),
         .has_gauge = latest.rules.has_opening() || latest.rules.raise});
  }
  Rect place_of(int seat) const {
    return place_of_seat(layout_, static_cast<int>(players_.size()), seat, link_.view().seat);
  }
  const rami::View& view() const { return board_.view(); }
  const TableView& table() const { return session_->table(); }
  int viewer() const { return view().seat; }
  const Player& player() const { return players_[view().player]; }
  static bool in_sight() {
    return !ui::is_covered() && platform::device::visible() && !platform::ask("graphics.isLost");
  }
  // Asking for her code also lets this device's experts play.
  bool awaits_marlene() const {
    const bool expert_plays = table().can_pause && !here().is_over() && player().bot == Level::Expert;
    return (expert_plays || advice_panel_.is_awaited()) && rami_marlene() == nullptr;
  }
  bool is_practice() const { return real_score_.has_value(); }
  TableStatus here() const { return {app, link_, view()}; }

  // Brings the hand's melds together as it is dealt, and when a card comes into it. A hand that the player
  // has arranged is only touched for a card that adds to its melds.
  void regroup(std::optional<Card> gained) {
    const rami::View& latest = link_.view();
    if (!table().rules.assist || latest.hand.empty() || catch_up_.is_under_way()) return;
    const bool is_as_dealt = !is_arranged_ && looks_as_dealt(latest, latest.hand);
    if (!is_as_dealt && (!gained || (is_arranged_ && !improves_melds(latest, *gained)))) return;
    if (const std::optional<Cards> order = is_arranged_ ? regrouped_in_place(latest) : regrouped(latest))
      link_.reorder_hand(*order);
  }

  void refresh(Rect source = {}, Rect sink = {}, std::optional<Card> gained = std::nullopt) {
    regroup(gained);
    board_.show(catch_up_.is_under_way() ? catch_up_.view() : link_.view(), source, sink);
    // Only this device's own games wait while a lesson is open.
    if (table().keeps_record) lesson_offer_.update(view());
    log_ = text::turn_log(view().history, players_, 2);
    advice_panel_.forget();
    if (here().is_my_turn() && here().is_coached()) advice_panel_.begin(view(), players_, false);
  }

  void reorder(const Cards& hand) {
    is_arranged_ = true;
    link_.reorder_hand(hand);
    board_.show(link_.view());
  }

  void play(const rami::Action& action, const Cards& order = {}) {
    follows_advice_ = view().phase == rami::Phase::Play && board_.is_hinted(action);
    link_.send(action);
    link_.reorder_hand(order);
    receive();
  }

  void receive() {
    const bool was_sending = std::exchange(is_sending_, link_.is_sending());
    board_.set_sending(is_sending_);
    if (is_sending_ && !was_sending) board_.motion().expect_change({}, {});
    while (const auto news = link_.receive()) {
      if (news->events.empty()) {
        show_latest();
        if (catch_up_.is_under_way()) return;
        continue;
      }
      show(news->events);
      // A player who follows Marlène's advice gets her next step, up to the discard.
      if (std::exchange(follows_advice_, false) && here().is_my_turn() && here().has_advice() && was_asked_)
        advice_panel_.begin(view(), players_, true);
    }
  }

  void skip_catch_up() {
    catch_up_.end();
    refresh();
    board_.motion().skip();
    ended_at_ = ui::now();
    ui::announce(here().status());
  }

  // At a family table, what came while the page was hidden is played out once it is back.
  void take_news() {
    if (catch_up_.is_under_way()) {
      if (const auto events = catch_up_.advance(in_sight(), app.settings().pace); !events.empty())
        show(events);
    } else if (table().is_over_days && !platform::device::visible()) {
      was_hidden_ = true;
    } else if (std::exchange(was_hidden_, false)) {
      while (link_.receive()) continue;
      show_latest();
      ui::wake_in(0);
    } else {
      receive();
    }
  }

  // News without events may only say who is connected, which must not disturb the player.
  void show_latest() {
    // A seat may have changed hands.
    board_.set_players(players_);
    rami::View latest = link_.view();
    latest.clock_ms = view().clock_ms;
    if (latest == view()) return;
    if (table().is_over_days && catch_up_.begin(latest, view().history.size())) ui::wake_in(0);
    refresh();
    ended_at_ = ui::now();
    ui::announce(here().status());
  }

  // Animates and announces what happened.
  void show(const std::vector<rami::Event>& events) {
    const int seat = view().player;
    const auto happened = [&](EventKind kind) {
      return std::ranges::find(events, kind, &rami::Event::kind) != events.end();
    };
    const bool mine = seat == viewer();
    const bool turn_ended = happened(EventKind::TurnStarted);
    const bool is_hidden_late = happened(EventKind::TimedOut) && link_.is_shared();
    if (turn_ended && link_.is_shared())
      lower_curtain(is_hidden_late ? Curtain::Reason::TimedOut : Curtain::Reason::NewTurn);
    const Rect chip = ui::card_box(place_of(seat).center(), 22);
    if (!mine && happened(EventKind::Drew)) board_.motion().send_face_down(layout_.stock, chip);
    const bool picked_up = happened(EventKind::Drew) || happened(EventKind::Took);
    refresh(mine ? layout_.stock : chip,
            happened(EventKind::Reshuffled) ? layout_.stock
            : mine                          ? Rect{}
                                            : chip,
            mine && happened(EventKind::Swapped) ? Card::joker()
            : picked_up                          ? link_.view().drawn
                                                 : std::nullopt);
    ended_at_ = ui::now();
    banter_.react(view(), players_, events);
    was_asked_ = was_asked_ && !turn_ended;

    ui::play(turn_ended && here().is_my_turn() && !table().signals_turn ? ui::Cue::Turn : ui::Cue::Card);
    if (mine && view().drawn && picked_up) {
      ui::announce(text::you_get(text::the_card(*view().drawn)));
    } else if (happened(EventKind::Undid) && !turn_ended) {
      ui::announce(text::move_undone());
    } else if (mine || turn_ended) {
      ui::announce(turn_ended ? text::one_then_another(log_.front(), here().status()) : log_.front());
    }
    // A toast would lie over the curtain's button.
    if (happened(EventKind::TimedOut) && !is_hidden_late) app.toast(text::time_is_up(log_.front()));
    if (is_hidden_late) curtain_.explain(text::time_is_up(log_.front()));
    if (turn_ended && !player().bot && (table().plays_all_seats() || mine)) ui::guard_against_double_tap();
  }

  void lower_curtain(Curtain::Reason reason) {
    curtain_.lower(reason);
    ui::forget_announcements();
  }

  void lift_curtain() {
    link_.show_hand();
    refresh();
    ui::guard_against_double_tap();
    ui::announce(here().status());
  }

  // All that happens in a frame besides drawing: news, time, advice, the round's end, a tap that skips ahead.
  void advance() {
    take_news();
    if (!awaits_marlene() || !player().bot) time_.pass_time(in_sight());
    time_.sound_clock(in_sight() && here().is_my_turn());
    if (!in_sight()) return;
    const bool skips = ui::pressed_anywhere() && !layout_.hand.contains(ImGui::GetMousePos());
    if (skips) board_.motion().skip();
    if (here().is_over()) {
      if (is_looking_back_ || is_practice() || (!ui::reached(ended_at_ + kLastLook) && !skips)) return;
      if (!table().has_recap) return app.close();
      app.finished(rami::kId, false);
      app.replace(rami_result(app, session_));
    } else if (player().bot) {
      if (skips && layout_.melds.contains(ImGui::GetMousePos())) hurry();
    } else if (advice_panel_.show_when_ready(board_)) {
      session_->note_advice();
    }
  }

  void hurry() {
    link_.hurry();
    ui::wake_in(0);
  }

  void draw_header() {
    draw_table_bar(app, layout_, is_practice() ? text::practice_title(view().turn + 1) : here().title());
    if (here().shows_clock()) draw_clock(layout_.extras.front(), time_.clock_ms(), view().rules);
    const Rect spare = layout_.extras.at(link_.is_timed() ? 1 : 0);
    if (table().has_lobby && ui::icon_button(spare, ui::Icon::People,
                                             table().is_over_days ? text::table_menu() : text::room_menu()))
      app.room().open_reactions();
    if (table().is_over_days && app.room().has_news())
      ui::disc({spare.right() - 8, spare.y + 8}, 6, ui::kGold);
    if (here().shows_holder() && ui::icon_button(spare, ui::Icon::Hide, text::hide_hand())) {
      link_.hide_hand();
      lower_curtain(Curtain::Reason::Asked);
      refresh();
    }
  }

  void draw_aside() {
    if (draw_score(layout_.score, view())) app.open(rami_score_sheet(app, link_));
    if (board_.draw_undo_button(layout_.side_button)) return;
    // The log leaves out the turn under way, since the player knows what they have just done.
    const std::size_t latest = here().is_my_turn() && view().drawn && log_.size() > 1 ? 1 : 0;
    Rect box = layout_.side_button;
    const ui::Touch touch =
        ui::control({.box = box,
                     .label = text::last_turns(),
                     .hint = log_.empty() ? text::nobody_played() : log_[latest].c_str()});
    const ui::ScopedTransform transformed(ui::press_transform(box, touch));
    ui::fill(box, ui::kHollow, 12);
    box = box.at_most(72, box.h);
    if (box.w == 72) ui::label(box.cut_right(46), text::log_button(), {.size = 14});
    ui::draw_icon(ui::Icon::Log, box.centered(18, 18));
    if (touch.tapped) app.open(rami_log_sheet(app, link_));
  }

  void draw_tools() {
    if (is_looking_back_) {
      if (ui::main_button(layout_.main_button, text::see_result())) app.close();
      return;
    }
    if (here().is_watching()) {
      Rect buttons = layout_.tools;
      if (layout_.main_button.y == buttons.y) buttons.w = layout_.main_button.right() - buttons.x;
      offer_seat(*session_, buttons);
      return;
    }
    const int count = here().has_advice() ? 3 : 2;
    const auto tool = [&](int index) {
      return layout_.tools.column(index, count, layout_.tools.w < 160 ? 2 : 5);
    };
    board_.draw_sort_buttons(tool(0), tool(1));
    if (here().has_advice() &&
        ui::button(
            tool(2), tool(2).w < 48 ? "💡" : text::advice_button(),
            {.enabled = here().is_my_turn(), .name = text::advice_button(), .size = 15, .shortcut = 'C'})) {
      was_asked_ = true;
      advice_panel_.begin(view(), players_, true);
    }
    if (here().is_absent()) {
      if (ui::button(layout_.main_button, text::i_am_back(), {.look = ui::Look::Gold, .key = "main"}))
        session_->come_back();
      return;
    }
    if (table().is_over_days && !here().is_my_turn() && !here().is_over())
      return app.room().draw_waiting(layout_.main_button);
    if (!here().can_hurry()) return board_.draw_main_button(layout_.main_button);
    if (ui::button(layout_.main_button, text::hurry_button(), {.key = "main"})) hurry();
  }

  SessionPtr session_;
  rami::Link link_;
  const std::vector<Player>& players_;
  bool is_sending_ = false;
  Board board_;
  TableLayout layout_;
  // The round was over before this screen opened.
  bool is_looking_back_;
  // Set when a round is played again from its review: the score that the player really got.
  std::optional<int> real_score_;
  ExtraPart marlene_{kRamiMarlenePart};
  Curtain curtain_;
  TableClock time_{link_};
  CatchUp catch_up_{session_};
  bool was_hidden_ = false;
  AdvicePanel advice_panel_;
  LessonOffer lesson_offer_{app};
  Banter banter_;
  bool is_arranged_ = false;
  bool was_asked_ = false;
  bool follows_advice_ = false;
  std::vector<std::string> log_;
  double ended_at_ = 0;
};

}  // namespace

ScreenPtr rami_as_left(App& app) {
  const SessionPtr session = app.session(rami::kId);
  return session->table().is_playing ? rami_play(app, session) : rami_result(app, session);
}

ScreenPtr rami_resume(App& app) {
  LocalTable& table = app.table(rami::kId);
  resumes_daily(table) ? table.turn_to(true) : table.resume(0);
  return rami_as_left(app);
}

ScreenPtr rami_play(App& app, SessionPtr session) {
  return std::make_unique<RamiPlay>(app, std::move(session), std::nullopt);
}

ScreenPtr rami_practice(App& app, SessionPtr session, int real_score) {
  return std::make_unique<RamiPlay>(app, std::move(session), real_score);
}

}  // namespace cartes::screens
