// What a player in a room is told, whatever screen is open.
#include "app/room/entrance.h"
#include "app/room/room_session.h"
#include "app/room_gate.h"
#include "platform/rooms.h"
#include "ui/feedback.h"

namespace cartes::screens::rooms {
namespace {

constexpr double kBubbleSeconds = 3;
constexpr std::size_t kMostBubbles = 3;
// The offline notice waits this long, so that a quick reconnection shows nothing.
constexpr double kQuietOfflineSeconds = 1;
constexpr double kFirstAnswerSeconds = 8;

void draw_notice(Rect& area, std::string_view words, ui::Color back, double shown_at) {
  const ui::TextStyle style{.size = ui::is_television() ? 20.F : 16.F, .color = ui::kOnGold};
  const Rect box = area.cut_top(34, 4).at_most(ui::text_width(words, style) + 32, 34);
  const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(shown_at, 0.2))));
  ui::pill(box, words, back, style.color, style.size);
}

}  // namespace

void RoomSession::draw_connecting(std::string_view title) {
  if (is_knocking()) {
    if (!std::exchange(has_said_knocking_, true)) {
      ui::announce(text::knock_sent());
      // There is no game to resume yet.
      platform::room_memory::offer_for(code_, 0);
    }
    return void(draw_message_page(app_, title, text::knock_sent()));
  }
  if (!ui::reached(online_at_ + (has_failed_ ? kQuietOfflineSeconds : kFirstAnswerSeconds)))
    return void(draw_message_page(app_, title, text::connecting()));
  const std::string why = outage().empty() ? text::still_trying() : outage_words(outage());
  if (!std::exchange(has_said_trying_, true)) ui::announce(why);
  if (draw_message_page(app_, title, why, text::retry())) platform::rooms::retry();
}

void RoomSession::report_changes(const TableView& before) {
  const bool has_chair = table_.you != kNoChair;
  if (table_.is_removed && !before.is_removed) {
    app_.toast(text::removal_holds());
  } else if (before.you != kNoChair && !has_chair) {
    app_.toast(text::you_were_removed());
  } else if (before.is_removed && !table_.is_removed) {
    app_.toast(text::removal_lifted());
  }
  if (before.you != kNoChair && table_.leads() && !before.leads()) app_.toast(text::you_lead());
  const Chair* offered = table_.seat_on_offer();
  if (offered != nullptr && before.seat_on_offer() == nullptr) {
    app_.toast(text::seat_is_free(text::isolated(offered->name)));
  } else if (has_chair && before.you == kNoChair && table_.is_unfinished() &&
             table_.find_seat(table_.you) == nullptr) {
    app_.toast(app_.tile(game()).joining());
  }
  for (const Chair& chair : table_.chairs) {
    const bool is_new = before.find_chair(chair.chair) == nullptr;
    if (!is_new || chair.presence != Presence::Here || chair.chair == table_.you) continue;
    ui::play(ui::Cue::Card);
    const std::string words = text::has_joined(text::isolated(chair.name));
    if (table_.seats.empty()) {
      ui::announce(words);
    } else {
      app_.toast(words);
    }
  }
}

// A time-out that the player saw has its own toast at the table.
void RoomSession::report_missed(bool has_reconnected) {
  const bool has_lost_move = take_lost_move();
  const MissedTurns& missed = table_.missed;
  const bool is_due = !table_.is_absent && !outbox().holds(Kind::Seen) &&
                      (missed.stood_in > 0 || (missed.timed_out > 0 && (has_reconnected || has_lost_move)));
  if (is_due || (has_lost_move && (has_reconnected || table_.is_absent))) {
    app_.open(missed_sheet(app_, *state(), has_lost_move));
    if (is_due) enqueue({.kind = Kind::Seen});
  } else if (has_lost_move) {
    app_.toast(text::move_was_lost());
  }
}

void RoomSession::report_refusal() {
  const std::string refusal = take_refusal();
  if (refusal.empty() || refusal == error::kNotSeated) return;
  app_.toast(refusal == error::kRoomFull  ? text::room_is_full()
             : refusal == error::kRemoved ? text::name_was_removed()
             : refusal == error::kWordTooLong || refusal == error::kTableNameTooLong ? text::word_refused()
             : refusal == error::kBadDay                                             ? text::daily_too_old()
                                         : text::request_refused());
}

void RoomSession::signal_turn() {
  const bool is_my_turn = table_.may_move && !table_.is_absent;
  if (std::exchange(was_my_turn_, is_my_turn) == is_my_turn) return;
  platform::rooms::set_title(is_my_turn ? text::your_turn_title() : "");
  if (!is_my_turn) return;
  ui::play(ui::Cue::Turn);
  // No notification is sent to a page that is in sight, and a side page does not show the turn.
  if (app_.has_side_page())
    app_.toast(table_.is_over_days ? text::table_turn_notice() : text::table_your_turn());
  // Keeps this room the one that « Reprendre la partie » opens, should the tab be closed.
  remember();
}

void RoomSession::show_reaction(const room::Reacted& reacted) {
  const std::string name = name_at(table_, reacted.chair);
  if (name.empty()) return;
  if (bubbles_.size() == kMostBubbles) bubbles_.erase(bubbles_.begin());
  bubbles_.push_back(
      {text::reaction_from(reaction_face(reacted.reaction), name, reaction_words(reacted.reaction)),
       ui::now()});
  ui::announce(bubbles_.back().words);
}

void RoomSession::draw_notices(Rect area) {
  if (has_ended_) return;
  // The screens have been drawn, so any replay has begun, and any move of this pass is in the outbox.
  if (table_.is_over_days) tell_family_news();
  keep_outbox();
  if (!is_in_) return;
  const std::string_view notice = outage() == error::kStorageFailed ? text::outage_notice()
                                  : outage() == error::kServerFull  ? text::full_notice()
                                                                    : text::offline_notice();
  const bool has_dropped = std::exchange(was_online_, is_online()) && !was_online_;
  if (has_dropped) online_at_ = ui::now();
  if ((std::exchange(said_outage_, outage()) != outage() && !was_online_) || has_dropped)
    ui::announce(notice);
  if (!was_online_ && ui::reached(online_at_ + kQuietOfflineSeconds))
    draw_notice(area, notice, ui::kError, online_at_ + kQuietOfflineSeconds);
  std::erase_if(bubbles_, [](const Bubble& bubble) { return ui::reached(bubble.shown_at + kBubbleSeconds); });
  for (const Bubble& bubble : bubbles_) draw_notice(area, bubble.words, ui::kText, bubble.shown_at);
}

}  // namespace cartes::screens::rooms
