// What a player in a room is told and offered, whatever screen is open.
#include "app/room/stay.h"
#include "app/room_gate.h"
#include "platform/rooms.h"
#include "ui/feedback.h"

namespace cartes::screens::rooms {
namespace {

using enum room::Request::Kind;

constexpr double kBubbleSeconds = 3;
constexpr std::size_t kMostBubbles = 3;
// A socket that comes straight back is not worth a word.
constexpr double kQuietOfflineSeconds = 1;
constexpr double kFirstAnswerSeconds = 8;

void draw_notice(Rect& area, std::string_view words, ui::Color back, double shown_at) {
  const ui::TextStyle style{.size = 16, .color = ui::kOnGold};
  const Rect box = area.cut_top(34, 4).at_most(ui::text_width(words, style) + 32, 34);
  const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(shown_at, 0.2))));
  ui::pill(box, words, back, style.color, style.size);
}

std::string name_at(const room::Hall& hall, room::ChairId id) {
  const room::Chair* chair = find_chair(hall.chairs, id);
  return chair != nullptr ? text::isolated(chair->player.name) : "";
}

}  // namespace

const char* joining_words(GameKind game) {
  return facts_of(game).has_computers ? text::joins_after_game() : text::joins_next_game();
}

std::string Stay::leader_name() const { return name_at(hall(), hall().leader); }

void Stay::draw_connecting(std::string_view title) {
  if (!ui::reached(online_at_ + (has_failed_ ? kQuietOfflineSeconds : kFirstAnswerSeconds)))
    return void(draw_message_page(app_, title, text::connecting()));
  if (!std::exchange(has_said_trying_, true)) ui::announce(text::still_trying());
  if (draw_message_page(app_, title, text::still_trying(), text::retry())) platform::rooms::retry();
}

bool Stay::offer_seat(Rect box) {
  const room::Chair* seat = seat_on_offer(hall());
  if (seat == nullptr) return false;
  if (ui::button(box, text::take_seat_of(text::isolated(seat->player.name)),
                 {.look = ui::Look::Gold, .detail = text::take_seat_note(), .size = 16}))
    ask({.kind = TakeSeat, .chair = seat->player.id});
  return true;
}

bool Stay::offer_to_go_on(Rect box) {
  if (!may_go_on(hall())) return false;
  if (ui::button(box, text::go_on_without(),
                 {.detail = text::turn_of_absent(name_at(hall(), hall().awaited))}))
    ask({.kind = GoOn, .chair = hall().awaited});
  return true;
}

void Stay::draw_next_game(Rect box, std::string_view deal_words) {
  if (is_behind_) {
    if (ui::main_button(box, text::join_next_game())) show_room();
    return;
  }
  if (leads(hall_) && can_deal(hall_)) {
    if (ui::main_button(box, deal_words)) deal();
    return;
  }
  if (offer_seat(box) || offer_to_go_on(box)) return;
  const std::string words = hall_.awaited != room::kNoChair ? text::turn_of_absent(leader_name())
                            : can_deal(hall_) ? text::waiting_for(leader_name(), !hall_.table.empty())
                            : leads(hall_)    ? text::needs_players()
                                              : text::waiting_for_players();
  ui::text(box, words, {.color = ui::kGold});
}

void Stay::report_changes(const room::Hall& before) {
  const bool has_chair = hall_.you != room::kNoChair;
  if (hall_.is_removed && !before.is_removed) {
    app_.toast(text::removal_holds());
  } else if (before.you != room::kNoChair && !has_chair) {
    app_.toast(text::you_were_removed());
  } else if (before.is_removed && !hall_.is_removed) {
    app_.toast(text::removal_lifted());
  }
  if (before.you != room::kNoChair && leads(hall_) && !leads(before)) app_.toast(text::you_lead());
  const room::Chair* offered = seat_on_offer(hall_);
  if (offered != nullptr && seat_on_offer(before) == nullptr) {
    app_.toast(text::seat_is_free(text::isolated(offered->player.name)));
  } else if (has_chair && before.you == room::kNoChair && is_unfinished(hall_) &&
             find_chair(hall_.table, hall_.you) == nullptr) {
    app_.toast(joining_words(hall_.game));
  }
  for (const room::Chair& chair : hall_.chairs) {
    const bool is_new = find_chair(before.chairs, chair.player.id) == nullptr;
    if (!is_new || chair.presence != Presence::Here || chair.player.id == hall_.you) continue;
    ui::play(ui::Cue::Card);
    const std::string words = text::has_joined(text::isolated(chair.player.name));
    if (hall_.table.empty()) {
      ui::announce(words);
    } else {
      app_.toast(words);
    }
  }
}

// A time-out that the player saw has its own toast at the table.
void Stay::report_missed(bool is_back) {
  const bool has_lost_move = client_.take_lost_move();
  const room::Missed& missed = hall_.missed;
  const bool is_due = !hall_.is_absent && !client_.outbox().holds(Seen) &&
                      (missed.stood_in > 0 || (missed.timed_out > 0 && (is_back || has_lost_move)));
  if (is_due || (has_lost_move && (is_back || hall_.is_absent))) {
    app_.open(missed_sheet(app_, *client_.state(), has_lost_move));
    if (is_due) client_.ask({.kind = Seen});
  } else if (has_lost_move) {
    app_.toast(text::move_was_lost());
  }
}

void Stay::report_refusal() {
  const std::string refusal = client_.take_refusal();
  if (refusal.empty() || refusal == room::error::kNotSeated) return;
  app_.toast(refusal == room::error::kRoomFull  ? text::room_is_full()
             : refusal == room::error::kRemoved ? text::name_was_removed()
                                                : text::request_refused());
}

void Stay::signal_turn() {
  const bool is_my_turn = hall_.may_move && !hall_.is_absent;
  if (std::exchange(was_my_turn_, is_my_turn) == is_my_turn) return;
  platform::rooms::set_title(is_my_turn ? text::your_turn_title() : "");
  if (!is_my_turn) return;
  ui::play(ui::Cue::Turn);
  // Keeps this room the one that « Reprendre la partie » opens, should the tab be closed.
  remember();
}

void Stay::show_reaction(const room::Reacted& reacted) {
  const std::string name = name_at(hall_, reacted.chair);
  if (name.empty()) return;
  if (bubbles_.size() == kMostBubbles) bubbles_.erase(bubbles_.begin());
  bubbles_.push_back(
      {text::reaction_from(reaction_face(reacted.reaction), name, reaction_words(reacted.reaction)),
       ui::now()});
  ui::announce(bubbles_.back().words);
}

void Stay::draw_notices(Rect area) {
  if (has_ended_) return;
  // The screens have had their turn, so any move of this pass is in the outbox.
  keep_outbox();
  if (!is_in_) return;
  if (std::exchange(was_online_, client_.is_online()) && !was_online_) {
    online_at_ = ui::now();
    ui::announce(text::offline_notice());
  }
  if (!was_online_ && ui::reached(online_at_ + kQuietOfflineSeconds))
    draw_notice(area, text::offline_notice(), ui::kError, online_at_ + kQuietOfflineSeconds);
  std::erase_if(bubbles_, [](const Bubble& bubble) { return ui::reached(bubble.shown_at + kBubbleSeconds); });
  for (const Bubble& bubble : bubbles_) draw_notice(area, bubble.words, ui::kText, bubble.shown_at);
}

}  // namespace cartes::screens::rooms
